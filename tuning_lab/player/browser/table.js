// The table that folds out under the player, with the rows that have been reached.

import { find, newRow } from "./dom.js";

/** @import { Table } from "./types/film.js" */

export class TableFold {
  /**
   * @param {HTMLElement} root
   * @param {() => void} onToggle
   * @param {AbortSignal} signal
   */
  constructor(root, onToggle, signal) {
    this.fold = find(root, ".table", HTMLDetailsElement);
    this.title = find(this.fold, "summary", HTMLElement);
    this.grid = find(this.fold, "table", HTMLTableElement);
    this.fold.addEventListener("toggle", onToggle, { signal });
  }

  /** @param {Table} table */
  load(table) {
    this.title.textContent = table.title;
  }

  /**
   * @param {Table} table
   * @param {number} step
   */
  show({ header, rows, steps }, step) {
    if (!this.fold.open) {
      return;
    }
    const reached = rows.filter((_, index) => steps[index] <= step);
    const body = reached.map((cells) => newRow("td", cells));
    this.grid.replaceChildren(newRow("th", header), ...body);
  }
}
