// Drawing a film's step with Plotly.
//
// Plotly needs more than a screen refresh for a step. So there are two sheets: while one is in
// view, the step that is likely to come next is drawn on the other, and then they change places.

const PLOTLY_CONFIG = { displayModeBar: false, showSendToCloud: false, showTips: false, doubleClick: false };
const INSTANTLY = { transition: { duration: 0 }, frame: { duration: 0, redraw: false }, mode: "immediate" };
const LOOK = ["theme", "size", "width", "height", "revision"];
const alike = (a, b, keys) => keys.every((key) => a[key] === b[key]);

class Sheet {
  constructor(onNew) {
    this.plot = document.createElement("div");
    this.drawn = {};
    this.onNew = onNew;
  }

  shows(wanted) {
    return alike(wanted, this.drawn, [...LOOK, "film", "step"]);
  }

  async draw(wanted) {
    const { film, width, height, choosing, revision } = wanted;
    const before = this.drawn.film;
    if (film.quick && alike(wanted, this.drawn, LOOK) && film.frame === before.frame) {
      const traces = film === before ? film.moving : [...film.figure.data.keys()];
      const data = traces.map((i) => pick(film, film.figure.data[i], wanted));
      await Plotly.animate(this.plot, { data, traces }, INSTANTLY);
    } else {
      const { data, layout } = pick(film, film.figure, wanted);
      Object.assign(layout, { width, height, uirevision: revision }, choosing && { dragmode: false });
      // After a resize, `react` can leave the color bar where the old margins put it.
      const resized = !alike(wanted, this.drawn, ["width", "height"]);
      await Plotly[resized ? "newPlot" : "react"](this.plot, data, layout, PLOTLY_CONFIG);
      if (resized) this.onNew(this.plot);
    }
    this.drawn = wanted;
  }
}

class Chart {
  constructor(element) {
    const listen = (plot) => {
      const touch = () => void (this.touched = this.drawn.revision);
      plot.on("plotly_relayout", touch);
      plot.on("plotly_legendclick", touch);
      // Plotly's own reset would fit the axes to the data, rather than go back to the film's.
      plot.on("plotly_doubleclick", () => (this.resets++, this.show(this.wanted)));
    };
    Object.assign(this, { element, front: new Sheet(listen), back: new Sheet(listen), drawn: {}, resets: 0 });
    element.append(this.front.plot);
  }

  // Requests that pile up collapse into the latest one.
  show(wanted) {
    // A zoom is kept for as long as the revision stays the same.
    this.wanted = { ...wanted, revision: wanted.film.title + wanted.choosing + this.resets };
    this.work();
  }

  async work(ahead) {
    if (this.busy) return;
    clearTimeout(this.timer);
    this.busy = true;
    try {
      if (ahead && !this.back.shows(ahead)) await this.back.draw(ahead);
      while (!this.front.shows(this.wanted)) await this.bringIntoView(this.wanted);
    } finally {
      this.busy = false;
    }
    const { film, step } = this.wanted;
    const next = { ...this.wanted, step: step === film.last || (this.backward && step) ? step - 1 : step + 1 };
    if (next.step >= 0 && !this.back.shows(next)) {
      this.timer = setTimeout(() => this.work(next), this.back.drawn.film === film ? 40 : 250);
    }
  }

  async bringIntoView(wanted) {
    // A sheet that the user has zoomed, or hidden a trace on, stays in view.
    if (this.back.shows(wanted) && this.touched !== wanted.revision) {
      [this.front, this.back] = [this.back, this.front];
      this.element.replaceChildren(this.front.plot);
    } else {
      await this.front.draw(wanted);
    }
    this.backward = wanted.step === this.drawn.step - 1;
    this.drawn = wanted;
    this.element.dataset.step = wanted.step;
  }

  // The x under a click, or null outside the plotting area.
  xAt({ clientX, target }) {
    if (!target.classList.contains("nsewdrag")) return null;
    const box = target.getBoundingClientRect();
    const [low, high] = this.front.plot.layout.xaxis.range;
    return low + ((clientX - box.left) / box.width) * (high - low);
  }

  close() {
    clearTimeout(this.timer);
    for (const { plot } of [this.front, this.back]) window.Plotly?.purge(plot);
  }
}
