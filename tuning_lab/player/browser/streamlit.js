// The player inside a Streamlit page: actions go to the server, and steps to the address bar.

import { writeAddress } from "./address.js";
import { find } from "./dom.js";
import { Player } from "./player.js";

/** @import { Options, Place } from "./types/player.js" */
/** @import { Component, Root } from "./types/streamlit.js" */

/** @type {Record<string, Place>} */
const placesByPage = {};

/**
 * Show the component's data, in the player that is there or a new one. Returns how to close it.
 * @param {Component} component
 * @param {string} path The path in the address bar when the data arrived.
 */
export function mount(component, path) {
  /** @type {Root} */
  const root = find(component.parentElement, ".player", HTMLElement);
  root.path ??= path;
  const options = optionsOf(component, root.path);
  if (root.player) {
    root.player.load(options);
  } else {
    const { page } = component.data;
    placesByPage[page] ??= {};
    root.player = new Player(root, placesByPage[page], options);
  }
  return () => {
    root.player?.close();
    delete root.player;
  };
}

/**
 * @param {Component} component
 * @param {string} path
 * @returns {Options}
 */
function optionsOf({ data, setTriggerValue }, path) {
  return {
    ...data,
    onAction: (action) => setTriggerValue("action", action),
    onStep: (step) => writeAddress(path, queryOf(data.link, step)),
  };
}

/**
 * @param {string} link
 * @param {number | null} step
 */
function queryOf(link, step) {
  return step === null ? `?${link}` : `?${link}&step=${step}`;
}
