// What the user can ask of the page that holds the player: to choose a point, undo, join and so on.

import { find, withText } from "./dom.js";

/** @import { Chart } from "./chart.js" */
/** @import { Options } from "./types/player.js" */

const DOUBLE_CLICK_MS = 500;
const LOWEST_X = 0;
const HIGHEST_X = 10;
const X_DECIMALS = 2;

export class Actions {
  /**
   * @param {HTMLElement} root
   * @param {Chart} chart
   * @param {(kind: string, text?: string) => void} act
   * @param {AbortSignal} signal
   */
  constructor(root, chart, act, signal) {
    this.root = root;
    this.chart = chart;
    this.act = act;
    this.choosing = false;
    /** @type {MouseEvent | null} */
    this.lastClick = null;

    this.form = find(root, ".actions", HTMLFormElement);
    this.typing = find(root, ".typed", HTMLElement);
    this.typedX = find(root, "[name=x]", HTMLInputElement);
    this.buttons = find(root, ".buttons", HTMLElement);
    this.problem = find(root, ".problem", HTMLElement);
    this.joinButton = find(root, "[data-do=join]", HTMLButtonElement);

    chart.element.addEventListener("click", (event) => this.chooseClicked(event), { signal });
    this.form.addEventListener("submit", (event) => this.chooseTyped(event), { signal });
    this.joinButton.addEventListener("click", () => this.join(), { signal });
  }

  /** @param {Options} options */
  offer({ buttons = {}, choosing = false, problem = "", join = false }) {
    const hasButtons = Object.keys(buttons).length > 0;
    this.choosing = choosing;
    this.root.classList.toggle("choosing", choosing);
    this.form.hidden = !choosing && !hasButtons;
    this.typing.hidden = !choosing;
    this.joinButton.hidden = !join;
    this.problem.textContent = problem;
    this.replaceButtons(buttons);
  }

  /**
   * The focus passes to the new button of the same kind, so that the keyboard keeps its place.
   * @param {Record<string, string>} labels
   */
  replaceButtons(labels) {
    const focusedKind = document.activeElement?.getAttribute("data-kind");
    const buttons = Object.entries(labels).map(([kind, label]) => this.newButton(kind, label));
    this.buttons.replaceChildren(...buttons);
    const successor = buttons.find((button) => button.dataset.kind === focusedKind);
    successor?.focus();
  }

  /**
   * @param {string} kind
   * @param {string} label
   */
  newButton(kind, label) {
    const button = withText("button", label);
    button.type = "button";
    button.dataset.kind = kind;
    button.addEventListener("click", () => this.act(kind));
    return button;
  }

  clearTyped() {
    this.typedX.value = "";
  }

  /** @param {SubmitEvent} event */
  chooseTyped(event) {
    event.preventDefault();
    this.act("choose", this.typedX.value);
  }

  /** @param {MouseEvent} click */
  chooseClicked(click) {
    if (!this.choosing || this.repeatsLastClick(click)) {
      return;
    }
    const x = this.chart.xAt(click);
    if (x === null) {
      return;
    }
    this.lastClick = click;
    const inRange = Math.max(LOWEST_X, Math.min(x, HIGHEST_X));
    this.act("choose", inRange.toFixed(X_DECIMALS));
  }

  /**
   * A double click is one choice.
   * @param {MouseEvent} click
   */
  repeatsLastClick(click) {
    const last = this.lastClick;
    return last?.clientX === click.clientX && click.timeStamp - last.timeStamp < DOUBLE_CLICK_MS;
  }

  join() {
    // The invitation opens outside the player, where full screen would hide it.
    if (document.fullscreenElement) {
      document.exitFullscreen();
    }
    this.act("join");
  }
}
