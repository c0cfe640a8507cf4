// The game's ranking: who is where, in a table beside the chart and in a caption.

import { find, newRow } from "./dom.js";

/** @import { Film, Game, Result } from "./types/film.js" */
/** @import { Standing, Turn } from "./types/player.js" */

const YOU = "You";
const NAMES = new Intl.ListFormat("en-GB");

/**
 * Everyone, best first. Values that read the same share a rank.
 * @param {Game} game
 * @param {Turn | null} yours
 * @param {number} step
 * @returns {Standing[]}
 */
export function standings(game, yours, step) {
  const rivals = game.rivals.map(({ name, bests }) => ({ name, best: bests[step] }));
  const players = [{ name: YOU, best: resultOf(yours) }, ...rivals];

  /** @param {Result | null} best */
  function loss(best) {
    return best === null ? Number.MAX_VALUE : game.sign * best.value;
  }

  players.sort((one, other) => loss(one.best) - loss(other.best));
  const texts = players.map(({ best }) => best?.value_text);
  return players.map((player, index) => ({ ...player, rank: texts.indexOf(texts[index]) + 1 }));
}

/**
 * @param {Turn | null} turn
 * @returns {Result | null}
 */
function resultOf(turn) {
  if (turn === null || turn.trueValue === null) {
    return null;
  }
  return { x: turn.x, value: turn.trueValue, x_text: String(turn.x), value_text: turn.trueText };
}

/**
 * @param {Game} game
 * @param {Standing[]} ranking
 * @param {number} step
 */
export function verdict(game, ranking, step) {
  const winners = ranking.filter(isAhead).map(({ name }) => name);
  if (winners.length === 0) {
    return step === 0 ? "Nothing has been evaluated yet." : "Every evaluation has failed.";
  }
  const after = step === 1 ? "After 1 evaluation" : `After ${step} evaluations`;
  const verb = step === game.turns ? "win" : "lead";
  const singular = winners.length === 1 && winners[0] !== YOU;
  const names = NAMES.format(winners.map((name) => (name === YOU ? "you" : name)));
  return `${after}, ${names} ${verb}${singular ? "s" : ""} with ${ranking[0].best?.value_text}.`;
}

/** @param {Standing} standing */
function isAhead({ rank, best }) {
  return rank === 1 && best !== null;
}

export class RankingTable {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.table = find(root, ".ranking", HTMLTableElement);
  }

  /**
   * @param {Film} film
   * @param {number} step
   */
  show(film, step) {
    const ranking = film.rankings[step];
    this.table.hidden = ranking === undefined;
    if (ranking === undefined) {
      return;
    }
    const rows = [newRow("th", ["Rank", "Player", "Best", "at x"]), ...ranking.map(standingRow)];
    const optimum = film.game?.optimum;
    if (optimum) {
      const row = newRow("td", ["☆", "True optimum", optimum.value_text, optimum.x_text]);
      row.className = "optimum";
      rows.push(row);
    }
    this.table.replaceChildren(...rows);
  }
}

/** @param {Standing} standing */
function standingRow(standing) {
  const { rank, name, best } = standing;
  const mark = isAhead(standing) ? " ◆" : "";
  const row = newRow("td", [`${rank}${mark}`, name, best?.value_text ?? "–", best?.x_text ?? ""]);
  row.classList.toggle("winner", isAhead(standing));
  return row;
}
