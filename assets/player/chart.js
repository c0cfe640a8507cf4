// Drawing a film's step with Plotly. Requests that pile up collapse into the latest one.

const PLOTLY_CONFIG = { displayModeBar: false, showSendToCloud: false, showTips: false, doubleClick: false };

class Chart {
  constructor(element) {
    this.element = element;
    this.drawn = {};
    this.resets = 0;
  }

  async show(wanted) {
    this.wanted = wanted;
    if (this.busy) return;
    this.busy = true;
    try {
      while (this.drawn !== this.wanted) await this.draw(this.wanted);
    } finally {
      this.busy = false;
    }
  }

  async draw(wanted) {
    const { film, step, width, height, choosing } = wanted;
    const same = (key) => wanted[key] === this.drawn[key];
    const settled = ["film", "theme", "size", "width", "height", "choosing"].every(same) && !wanted.afresh;
    if (settled && !same("step") && film.quick) {
      const data = film.moving.map((i) => pick(film, film.figure.data[i], wanted));
      const instantly = { transition: { duration: 0 }, frame: { duration: 0, redraw: false } };
      await Plotly.animate(this.element, { data, traces: film.moving }, { ...instantly, mode: "immediate" });
    } else if (!settled || !same("step")) {
      const { data, layout } = pick(film, film.figure, wanted);
      // A zoom is kept for as long as the same thing is shown.
      Object.assign(layout, { width, height, uirevision: film.title + choosing + this.resets });
      if (choosing) layout.dragmode = false;
      // After a resize, `react` can leave the color bar where the old margins put it.
      const resized = !same("width") || !same("height");
      await Plotly[resized ? "newPlot" : "react"](this.element, data, layout, PLOTLY_CONFIG);
      if (resized) this.element.on("plotly_doubleclick", () => this.resetZoom());
    }
    this.drawn = wanted;
    this.element.dataset.step = step;
    this.element.dispatchEvent(new CustomEvent("drawn", { bubbles: true, detail: { step, settled } }));
  }

  // Plotly's own reset would fit the axes to the data, rather than go back to the film's.
  resetZoom() {
    this.resets++;
    this.show({ ...this.wanted, afresh: true });
  }

  // The x under a click, or null outside the plotting area.
  xAt({ clientX, target }) {
    if (!target.classList.contains("nsewdrag")) return null;
    const box = target.getBoundingClientRect();
    const [low, high] = this.element.layout.xaxis.range;
    return low + ((clientX - box.left) / box.width) * (high - low);
  }
}
