// The player, built from its parts. It does no mathematics, and a step sends nothing anywhere.

import { Actions } from "./actions.js";
import { Chart } from "./chart.js";
import { find } from "./dom.js";
import { readFilm } from "./film.js";
import { listenForKeys } from "./keys.js";
import { listenForSaving } from "./save.js";
import { Stage } from "./stage.js";
import { TableFold } from "./table.js";
import { Transport } from "./transport.js";
import { Words } from "./words.js";

/** @import { Options, Place } from "./types/player.js" */

export class Player {
  /**
   * @param {HTMLElement} root The element in player.html.
   * @param {Place} place
   * @param {Options} options
   */
  constructor(root, place, options) {
    this.root = root;
    this.options = options;
    this.film = readFilm(options.film);
    this.listeners = new AbortController();

    const { signal } = this.listeners;
    this.stage = new Stage(root, () => this.show(), signal);
    this.chart = new Chart(find(root, ".chart", HTMLElement));
    this.words = new Words(root);
    this.actions = new Actions(root, this.chart, (kind, text) => this.act(kind, text), signal);
    this.transport = new Transport(root, place, () => this.show(), signal);
    this.table = new TableFold(root, () => this.table.show(this.film.table, this.step), signal);
    this.slidesButton = find(root, "[data-save=html]", HTMLButtonElement);
    listenForKeys((command) => this.transport[command](), signal);
    listenForSaving(this, signal);

    this.load(options);
  }

  /** @returns {number} */
  get step() {
    return this.transport.step;
  }

  /**
   * Take new options, perhaps with a new film, and keep the step.
   * @param {Options} options
   */
  load(options) {
    if (options.film !== this.options.film) {
      this.film = readFilm(options.film);
    }
    this.options = options;
    this.transport.load(this.film);
    const jumped = this.transport.jump(options);
    if (jumped) {
      this.actions.clearTyped();
    }
    this.actions.offer(options);
    this.words.load(this.film);
    this.table.load(this.film.table);
    this.chart.element.ariaLabel = `Chart. ${this.film.title}`;
    this.slidesButton.hidden = !options.slides;
    this.show();
  }

  show() {
    if (!this.root.isConnected) {
      return;
    }
    this.words.show(this.film, this.step);
    this.transport.show();
    this.table.show(this.film.table, this.step);
    this.showChart(); // last, because it gets the room that the rest leave
    const stillMoving = this.options.unfinished && this.transport.followsTheEnd;
    this.options.onStep?.(stillMoving ? null : this.step);
  }

  showChart() {
    const size = this.stage.fit(this.film.figure.phone_height);
    const { clientWidth, clientHeight } = this.chart.element;
    if (clientWidth === 0) {
      return;
    }
    this.chart.show({
      film: this.film,
      step: this.step,
      theme: this.stage.theme(),
      size,
      width: clientWidth,
      height: clientHeight,
      choosing: this.actions.choosing,
    });
  }

  /**
   * @param {string} kind
   * @param {string} [text]
   */
  act(kind, text = "") {
    this.transport.pause();
    this.options.onAction?.({ kind, text, step: this.step });
  }

  close() {
    this.transport.pause();
    this.listeners.abort();
    this.chart.close();
  }
}
