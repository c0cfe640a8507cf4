// One Plotly plot, which is brought to a new picture in the cheapest way that is right.

import { pick } from "./film.js";

/** @import { Picture } from "./types/player.js" */

const PLOTLY_CONFIG = {
  displayModeBar: false,
  showSendToCloud: false,
  showTips: false,
  doubleClick: false,
};
const INSTANTLY = {
  transition: { duration: 0 },
  frame: { duration: 0, redraw: false },
  mode: "immediate",
};

export class Sheet {
  /** @param {(plot: PlotlyElement) => void} onNewPlot A new plot has lost its listeners. */
  constructor(onNewPlot) {
    this.onNewPlot = onNewPlot;
    this.element = document.createElement("div");
    /** @type {PlotlyElement | null} The same element, once Plotly has drawn in it. */
    this.plot = null;
    /** @type {Picture | null} */
    this.drawn = null;
  }

  /** @param {Picture} wanted */
  shows(wanted) {
    const { drawn } = this;
    return drawn?.film === wanted.film && drawn.step === wanted.step && sameLook(drawn, wanted);
  }

  /** @param {Picture} wanted */
  async draw(wanted) {
    const { drawn } = this;
    if (drawn === null || !sameDimensions(drawn, wanted)) {
      // After a resize, `react` can leave the color bar where the old margins put it.
      await this.drawAfresh(wanted);
    } else if (sameFrame(drawn, wanted)) {
      await this.moveTraces(wanted);
    } else {
      await this.redraw(wanted);
    }
    this.drawn = wanted;
  }

  /** @param {Picture} wanted */
  async drawAfresh(wanted) {
    const { data, layout } = figureOf(wanted);
    this.plot = await Plotly.newPlot(this.element, data, layout, PLOTLY_CONFIG);
    this.onNewPlot(this.plot);
  }

  /** @param {Picture} wanted */
  async redraw(wanted) {
    const { data, layout } = figureOf(wanted);
    await Plotly.react(this.element, data, layout, PLOTLY_CONFIG);
  }

  /**
   * Plotly's quick path.
   * @param {Picture} wanted
   */
  async moveTraces(wanted) {
    const { film } = wanted;
    const traces = film === this.drawn?.film ? film.moving : [...film.figure.data.keys()];
    const data = traces.map((index) => pick(film, film.figure.data[index], wanted));
    await Plotly.animate(this.element, { data, traces }, INSTANTLY);
  }

  close() {
    Plotly.purge(this.element);
  }
}

/** @param {Picture} picture */
function figureOf(picture) {
  const { film } = picture;
  const data = film.figure.data.map((trace) => pick(film, trace, picture));
  const layout = pick(film, film.figure.layout, picture);
  layout.width = picture.width;
  layout.height = picture.height;
  layout.uirevision = picture.revision;
  if (picture.choosing) {
    layout.dragmode = false;
  }
  return { data, layout };
}

/**
 * @param {Picture} one
 * @param {Picture} other
 */
function sameDimensions(one, other) {
  return one.width === other.width && one.height === other.height;
}

/**
 * @param {Picture} one
 * @param {Picture} other
 */
function sameLook(one, other) {
  return (
    sameDimensions(one, other) &&
    one.theme === other.theme &&
    one.size === other.size &&
    one.revision === other.revision
  );
}

/**
 * Whether they differ only in what the quick path can move.
 * @param {Picture} one
 * @param {Picture} other
 */
function sameFrame(one, other) {
  return one.film.frame !== null && one.film.frame === other.film.frame && sameLook(one, other);
}
