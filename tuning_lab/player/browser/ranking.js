// A ranked table: above the chart of a comparison, or beside that of a game.

import { find, newRow } from "./dom.js";

/** @import { Film, RankedRow } from "./types/film.js" */

export class RankingTable {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.picture = find(root, ".picture", HTMLElement);
    this.table = find(root, ".ranking", HTMLTableElement);
  }

  /**
   * @param {Film} film
   * @param {number} step
   */
  show({ ranking, game }, step) {
    this.table.hidden = ranking === null;
    this.picture.classList.toggle("ranked", ranking !== null && game === null);
    if (ranking !== null) {
      this.table.replaceChildren(newRow("th", ranking.header), ...ranking.rows[step].map(marked));
    }
  }
}

/** @param {RankedRow} row */
function marked({ cells, mark }) {
  const row = newRow("td", cells);
  row.className = mark;
  return row;
}
