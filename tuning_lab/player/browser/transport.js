// Which step is shown: the buttons, the slider and the timer that move through a film.

import { find } from "./dom.js";

/** @import { Film } from "./types/film.js" */
/** @import { Options, Place } from "./types/player.js" */
/** @typedef {(typeof COMMANDS)[number]} Command */

const COMMANDS = /** @type {const} */ (["first", "back", "toggle", "next", "last"]);

// A film that opens at its end may still be growing. This step stays at the end as it does.
const THE_END = Infinity;

export class Transport {
  /**
   * @param {HTMLElement} root
   * @param {Place} place
   * @param {() => void} onMove
   * @param {AbortSignal} signal
   */
  constructor(root, place, onMove, signal) {
    this.place = place;
    this.onMove = onMove;
    this.lastStep = 0;
    this.openingStep = 0;
    /** @type {number | undefined} */
    this.timer = undefined;

    this.slider = find(root, ".transport [type=range]", HTMLInputElement);
    this.counter = find(root, ".counter", HTMLElement);
    this.speed = find(root, ".transport select", HTMLSelectElement);
    this.playButton = find(root, "[data-do=toggle]", HTMLButtonElement);
    this.playIcon = find(this.playButton, "i", HTMLElement);

    for (const command of COMMANDS) {
      const button = find(root, `[data-do=${command}]`, HTMLButtonElement);
      button.addEventListener("click", () => this[command](), { signal });
    }
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber), { signal });
    this.speed.addEventListener("change", () => this.changeSpeed(), { signal });
  }

  get step() {
    return Math.min(this.place.step ?? this.openingStep, this.lastStep);
  }

  get opensAtEnd() {
    return this.openingStep === THE_END;
  }

  get followsTheEnd() {
    return this.place.step === THE_END;
  }

  get playing() {
    return this.timer !== undefined;
  }

  /** @param {Film} film */
  load(film) {
    this.lastStep = film.last;
    this.openingStep = film.opening < 0 ? THE_END : film.opening;
    this.slider.max = String(film.last);
    this.place.step ??= this.openingStep;
  }

  /**
   * Make the jump that the options ask for, unless it has been made. Returns whether it did.
   * @param {Options} options
   */
  jump({ jump, unfinished }) {
    if (!jump || jump.id === this.place.jump) {
      return false;
    }
    const step = jump.step ?? this.openingStep;
    const toTheEnd = this.opensAtEnd && step === this.lastStep && !unfinished;
    this.place.jump = jump.id;
    this.place.step = toTheEnd ? THE_END : step;
    return true;
  }

  show() {
    this.counter.textContent = `Step ${this.step} of ${this.lastStep}`;
    this.slider.value = String(this.step);
  }

  first() {
    this.seek(0);
  }

  back() {
    this.seek(this.step - 1);
  }

  next() {
    this.seek(this.step + 1);
  }

  last() {
    this.seek(this.lastStep);
  }

  toggle() {
    if (this.playing) {
      this.pause();
      return;
    }
    this.moveTo(this.step === this.lastStep ? 0 : this.step + 1);
    this.play();
  }

  /** @param {number} step */
  seek(step) {
    this.pause();
    this.moveTo(step);
  }

  /** @param {number} step */
  moveTo(step) {
    if (this.opensAtEnd && step >= this.lastStep) {
      this.place.step = THE_END;
    } else {
      this.place.step = Math.max(0, Math.min(step, this.lastStep));
    }
    this.onMove();
  }

  play() {
    const millisecondsPerStep = Number(this.speed.value);
    clearInterval(this.timer);
    this.timer = setInterval(() => this.tick(), millisecondsPerStep);
    this.playButton.ariaLabel = "Pause";
    this.playIcon.className = "pause";
  }

  pause() {
    clearInterval(this.timer);
    this.timer = undefined;
    this.playButton.ariaLabel = "Play";
    this.playIcon.className = "play";
  }

  tick() {
    this.moveTo(this.step + 1);
    if (this.step === this.lastStep) {
      this.pause();
    }
  }

  changeSpeed() {
    if (this.playing) {
      this.play();
    }
  }
}
