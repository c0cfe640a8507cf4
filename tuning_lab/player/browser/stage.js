// The room that the chart, caption and transport share: its size, its theme and full screen.

import { find } from "./dom.js";

// In the order of `by_size` and `by_theme` in film.py.
const PHONE = 0;
const LAPTOP = 1;
const LARGE = 2;
const LIGHT = 0;
const DARK = 1;

// In pixels.
const LAPTOP_WIDTH = 600;
const LARGE_WIDTH = 1100;
const LARGE_HEIGHT = 950;
const LEAST_HEIGHT = 460;
const BOTTOM_MARGIN = 10;

const MIDDLE_GRAY = 128;

// Streamlit scrolls a part of the page, rather than the window.
const STREAMLIT_SCROLLER = "[data-testid=stMain]";
const STREAMLIT_CONTENT = "[data-testid=stMainBlockContainer]";

export class Stage {
  /**
   * @param {HTMLElement} root
   * @param {() => void} onResize
   * @param {AbortSignal} signal
   */
  constructor(root, onResize, signal) {
    this.root = root;
    this.element = find(root, ".stage", HTMLElement);

    const button = find(root, "[data-do=fullScreen]", HTMLButtonElement);
    button.hidden = !document.fullscreenEnabled;
    button.addEventListener("click", () => this.toggleFullScreen(), { signal });

    window.addEventListener("resize", onResize, { signal });
    document.addEventListener("fullscreenchange", onResize, { signal });
    // Whatever is above the player can change height, as a formula does when it is typeset.
    const observer = new ResizeObserver(() => requestAnimationFrame(onResize));
    observer.observe(root.closest(STREAMLIT_CONTENT) ?? root);
    observer.observe(root);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * Fill the window below whatever is above. Returns the size of the screen.
   * @param {number} phoneHeight The chart's height on a phone, where the page scrolls instead.
   */
  fit(phoneHeight) {
    const size = this.size();
    const height = Math.max(this.roomBelow(), LEAST_HEIGHT);
    this.root.dataset.size = String(size);
    this.root.style.setProperty("--phone-height", `${phoneHeight}px`);
    this.element.style.height = size === PHONE ? "" : `${height}px`;
    return size;
  }

  size() {
    const width = this.element.clientWidth;
    if (width < LAPTOP_WIDTH) {
      return PHONE;
    }
    if (width >= LARGE_WIDTH && window.innerHeight >= LARGE_HEIGHT) {
      return LARGE;
    }
    return LAPTOP;
  }

  roomBelow() {
    const scrolled = this.root.closest(STREAMLIT_SCROLLER)?.scrollTop ?? window.scrollY;
    const top = this.root.getBoundingClientRect().top + scrolled;
    return Math.round(window.innerHeight - top - BOTTOM_MARGIN);
  }

  /** Python is not told of a change of theme, so it is read off the page. */
  theme() {
    const background = getComputedStyle(this.element).backgroundColor;
    const channels = background.match(/\d+/g) ?? [];
    const [red, green, blue] = channels.map(Number);
    const brightness = (red + green + blue) / 3;
    return brightness < MIDDLE_GRAY ? DARK : LIGHT;
  }

  toggleFullScreen() {
    if (document.fullscreenElement) {
      document.exitFullscreen();
    } else {
      this.element.requestFullscreen();
    }
  }
}
