// The caption and the note under the chart.

import { find } from "./dom.js";

/** @import { Film } from "./types/film.js" */

export class Words {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.caption = find(root, ".caption:not(.sizer)", HTMLElement);
    this.note = find(root, ".note:not(.sizer)", HTMLElement);
    this.captionSizer = find(root, ".caption.sizer", HTMLElement);
    this.noteSizer = find(root, ".note.sizer", HTMLElement);
  }

  /**
   * Hold room open for the longest texts, so that nothing moves between steps.
   * @param {Film} film
   */
  load(film) {
    this.captionSizer.textContent = longest(film.captions);
    this.noteSizer.textContent = longest(film.notes);
  }

  /**
   * @param {Film} film
   * @param {number} step
   */
  show(film, step) {
    this.caption.textContent = film.captions[step];
    this.note.textContent = film.notes[step] ?? "";
  }
}

/** @param {string[]} texts */
function longest(texts) {
  let found = "";
  for (const text of texts) {
    if (text.length > found.length) {
      found = text;
    }
  }
  return found;
}
