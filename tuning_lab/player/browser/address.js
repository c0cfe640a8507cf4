// Keeping the address bar in line with the player.

// A change of address would hold up the paint, so it waits until the step is on screen.
const AFTER_PAINT_MS = 30;
// Browsers ration such changes, so a refused one is tried again a little later.
const RETRY_MS = 1000;

// On the window, so that whatever reads the address can wait until it is up to date.
window.tuningLab ??= {};
const shared = window.tuningLab;

/**
 * Write the query soon, unless the user has left the page at `path` by then.
 * @param {string} path
 * @param {string} query
 * @param {number} [delay]
 */
export function writeAddress(path, query, delay = AFTER_PAINT_MS) {
  clearTimeout(shared.addressDue);
  shared.addressDue = setTimeout(() => writeNow(path, query), delay);
}

/**
 * @param {string} path
 * @param {string} query
 */
function writeNow(path, query) {
  shared.addressDue = undefined;
  if (location.pathname !== path || location.search === query) {
    return;
  }
  try {
    history.replaceState(history.state, "", query);
  } catch {
    // Some browsers refuse with an error, and others silently. The check below finds both.
  }
  if (location.search !== query) {
    writeAddress(path, query, RETRY_MS);
  }
}
