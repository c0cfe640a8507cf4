// The player: a transport over a film. It does no mathematics, and a step sends nothing anywhere.

const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
const longest = (texts) => texts.reduce((a, b) => (b.length > a.length ? b : a), "");

class Player {
  // `place` outlives the player. Its `step` is the one asked for, which a short film may lack.
  constructor(root, place) {
    this.root = root;
    this.place = place;
    this.chart = new Chart(this.find(".chart"));
    this.stopper = new AbortController();
    const { signal } = this.stopper;
    const on = (target, type, handler) => target.addEventListener(type, handler, { signal });

    listenForKeys((name) => this.film && this[name](), signal);
    on(root, "click", ({ target }) => {
      const { do: name, save: format, kind } = target.closest("button")?.dataset ?? {};
      if (name) this[name]();
      if (kind) this.act(kind);
      if (format) save(this, format).catch(() => alert("Saving failed. Is the app still running?"));
    });
    on(this.find("[type=range]"), "input", ({ target }) => this.seek(target.valueAsNumber));
    on(this.find("select"), "change", () => this.timer && this.play());
    on(this.find(".table"), "toggle", () => this.fillTable());
    on(this.chart.element, "click", (event) => this.chooseAt(event));
    on(this.find(".actions"), "submit", (event) => {
      event.preventDefault();
      this.act("choose", this.find("[name=x]").value);
    });
    on(window, "resize", () => this.show());
    on(document, "fullscreenchange", () => this.show());
    // Whatever is above the player can change height, as a formula does when it is typeset.
    this.watcher = new ResizeObserver(() => requestAnimationFrame(() => this.show()));
    this.watcher.observe(root.closest("[data-testid=stMainBlockContainer]") ?? root);
    this.watcher.observe(root);
    this.find("[data-do=fullScreen]").hidden = !document.fullscreenEnabled;
  }

  find(selector) {
    return this.root.querySelector(selector);
  }

  load(options) {
    const fresh = options.film !== this.options?.film;
    this.options = options;
    if (fresh) this.film = readFilm(options.film);
    const { film, place } = this;
    if (options.jump && options.jump.id !== place.jump) {
      Object.assign(place, { jump: options.jump.id, step: options.jump.step });
      if (film.opening < 0 && place.step === film.last && !options.unfinished) place.step = Infinity;
      this.find("[name=x]").value = "";
    }
    place.step ??= film.opening < 0 ? Infinity : film.opening;
    this.find(".caption.sizer").textContent = longest(film.captions);
    this.find(".note.sizer").textContent = longest(film.notes);
    this.find("[type=range]").max = film.last;
    this.find("summary").textContent = film.table.title;
    this.find("[data-do=join]").hidden = !options.join;
    this.find("[data-save=html]").hidden = !options.slides;
    this.chart.element.ariaLabel = `Chart. ${film.title}`;
    this.offerActions(options);
    this.show();
  }

  offerActions({ buttons = {}, choosing = false, problem = "" }) {
    this.root.classList.toggle("choosing", choosing);
    this.find(".actions").hidden = !choosing && !Object.keys(buttons).length;
    this.find(".typed").hidden = !choosing;
    this.find(".problem").textContent = problem;
    const focused = document.activeElement?.dataset.kind;
    this.find(".buttons").replaceChildren(...Object.entries(buttons).map(([kind, label]) => {
      const button = Object.assign(element("button", label), { type: "button" });
      button.dataset.kind = kind;
      return button;
    }));
    if (focused) this.find(`[data-kind=${focused}]`)?.focus();
  }

  get step() {
    return Math.min(this.place.step, this.film.last);
  }

  show() {
    if (!this.film || !this.root.isConnected) return;
    const { film, step, options } = this;
    this.find(".caption").textContent = film.captions[step];
    this.find(".note").textContent = film.notes[step] ?? "";
    this.find(".counter").textContent = `Step ${step} of ${film.last}`;
    this.find("[type=range]").value = step;
    this.fillTable();
    const size = this.fit();
    const { clientWidth: width, clientHeight: height } = this.chart.element;
    const choosing = Boolean(options.choosing);
    if (width) this.chart.show({ film, step, size, width, height, choosing, theme: this.theme() });
    options.onStep?.(options.unfinished && this.place.step === Infinity ? null : step);
  }

  // Fill the window below whatever is above. Returns the size: 0 phone, 1 laptop, 2 large.
  fit() {
    const stage = this.find(".stage");
    const size = stage.clientWidth < 600 ? 0 : stage.clientWidth >= 1100 && innerHeight >= 950 ? 2 : 1;
    const scrolled = this.root.closest("[data-testid=stMain]")?.scrollTop ?? scrollY;
    const room = innerHeight - this.root.getBoundingClientRect().top - scrolled - 10;
    this.root.dataset.size = size;
    this.root.style.setProperty("--phone-height", `${this.film.figure.phone_height}px`);
    stage.style.height = size ? `${Math.max(Math.round(room), 460)}px` : "";
    return size;
  }

  // 0 light, 1 dark. Python is not told of a change of theme, so it is read off the page.
  theme() {
    const [red, green, blue] = getComputedStyle(this.find(".stage")).backgroundColor.match(/\d+/g);
    return Number(+red + +green + +blue < 384);
  }

  fillTable() {
    if (!this.find(".table").open) return;
    const { header, rows, steps } = this.film.table;
    const row = (tag, cells) => {
      const line = element("tr");
      line.append(...cells.map((cell) => element(tag, cell)));
      return line;
    };
    const reached = rows.filter((_, i) => steps[i] <= this.step);
    this.find("table").replaceChildren(row("th", header), ...reached.map((cells) => row("td", cells)));
  }

  go(step) {
    // A film that opens at its end may still be growing; at the end, stay at the end.
    const follow = this.film.opening < 0 && step >= this.film.last;
    this.place.step = follow ? Infinity : Math.max(0, Math.min(step, this.film.last));
    this.show();
  }

  seek(step) {
    this.pause();
    this.go(step);
  }

  first() { this.seek(0); }
  back() { this.seek(this.step - 1); }
  next() { this.seek(this.step + 1); }
  last() { this.seek(this.film.last); }
  join() { this.act("join"); }

  toggle() {
    if (this.timer) return this.pause();
    this.go(this.step === this.film.last ? 0 : this.step + 1);
    this.play();
  }

  play() {
    this.setTimer(setInterval(() => {
      this.go(this.step + 1);
      if (this.step === this.film.last) this.pause();
    }, this.find("select").value));
  }

  pause() { this.setTimer(null); }

  setTimer(timer) {
    clearInterval(this.timer);
    this.timer = timer;
    const button = this.find("[data-do=toggle]");
    button.ariaLabel = timer ? "Pause" : "Play";
    button.firstChild.className = timer ? "pause" : "play";
  }

  fullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else this.find(".stage").requestFullscreen();
  }

  act(kind, text = "") {
    this.pause();
    if (kind === "join" && document.fullscreenElement) document.exitFullscreen();
    this.options.onAction({ kind, text, step: this.step });
  }

  chooseAt(event) {
    const x = this.options.choosing ? this.chart.xAt(event) : null;
    const again = event.timeStamp - this.click?.timeStamp < 500 && event.clientX === this.click.clientX;
    if (x === null || again) return; // a double click is one choice
    this.click = event;
    this.act("choose", Math.max(0, Math.min(x, 10)).toFixed(2));
  }

  close() {
    this.pause();
    this.stopper.abort();
    this.watcher.disconnect();
    this.chart.close();
  }
}
