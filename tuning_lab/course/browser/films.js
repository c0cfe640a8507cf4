// Fetching films. Each is a script, since a page at a file:// address may fetch nothing else.

export class Films {
  /** @param {string[]} names */
  constructor(names) {
    this.names = names;
    /** @type {Map<number, Promise<string>>} */
    this.fetched = new Map();
  }

  /** @param {number} film */
  get(film) {
    let text = this.fetched.get(film);
    if (!text) {
      text = fetchFilm(this.names[film]);
      this.fetched.set(film, text);
      text.catch(() => this.fetched.delete(film)); // so that it is tried again
    }
    return text;
  }
}

/**
 * @param {string} name
 * @returns {Promise<string>}
 */
async function fetchFilm(name) {
  const script = document.createElement("script");
  script.src = `films/${name}.js`;
  try {
    await new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = reject;
      document.head.append(script);
    });
  } finally {
    script.remove();
  }
  const film = await window.tuningLab?.unpack?.(script.dataset.film ?? "");
  if (!film) {
    throw new Error(`The film ${name} is damaged.`);
  }
  return film;
}
