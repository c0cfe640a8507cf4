// The component's own script, which Streamlit sends with every rerun. So it only fetches the rest.
// It runs from a blob: address, where a relative import would find nothing.

/** @import { Component, Scripts } from "./types/streamlit.js" */

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/**
 * Streamlit calls this whenever the data or the theme changes.
 * @param {Component} component
 */
export default function render(component) {
  const path = location.pathname;
  let canceled = false;
  /** @type {(() => void) | undefined} */
  let close;

  loading ??= load(component.data.scripts);
  loading.then(({ mount }) => {
    if (!canceled && component.parentElement.isConnected) {
      close = mount(component, path);
    }
  });

  return () => {
    canceled = true;
    close?.();
  };
}

/**
 * Ask for everything at once. Left alone, a browser finds each import only after its importer.
 * @param {Scripts} scripts
 * @returns {Promise<typeof import("./streamlit.js")>}
 */
async function load({ plotly, folder, modules }) {
  const plotlyLoaded = runScript(plotly);
  const base = new URL(folder, location.href);
  for (const name of modules) {
    const link = document.createElement("link");
    link.rel = "modulepreload";
    link.href = base + name;
    document.head.append(link);
  }
  const [host] = await Promise.all([import(`${base}streamlit.js`), plotlyLoaded]);
  return host;
}

/** @param {string} address */
function runScript(address) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = address;
    script.onload = resolve;
    script.onerror = reject;
    document.head.append(script);
  });
}
