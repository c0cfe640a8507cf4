// Reading a film (see film.py), and picking its variant for a step, a theme and a size.

/** @import { EncodedFilm, Film, Packed, Part, Spec } from "./types/film.js" */
/** @import { Track, TrackReference, Variant } from "./types/film.js" */

const ARRAYS = { u1: Uint8Array, f4: Float32Array, f8: Float64Array };
const ANY_VARIANT = { step: 0, theme: 0, size: 1 };

/**
 * @param {string} text
 * @returns {Film}
 */
export function readFilm(text) {
  /** @type {EncodedFilm} */
  const film = JSON.parse(text);
  const traces = film.figure.data;
  return {
    ...film,
    last: film.captions.length - 1,
    moving: [...traces.keys()].filter((index) => variesByStep(film, traces[index])),
    frame: canMoveQuickly(film) ? frameOf(film) : null,
  };
}

/**
 * One variant of a trace or layout. It is a fresh copy, since Plotly writes into what it is given.
 * @param {EncodedFilm} film
 * @param {Spec} spec
 * @param {Variant} variant
 */
export function pick(film, spec, variant) {
  /** @type {Record<string, unknown>} */
  const picked = {};
  for (const [key, part] of Object.entries(spec)) {
    picked[key] = pickPart(film, part, variant);
  }
  return picked;
}

/**
 * @param {EncodedFilm} film
 * @param {Part} part
 * @param {Variant} variant
 * @returns {unknown}
 */
function pickPart(film, part, variant) {
  if (part === null || typeof part !== "object") {
    return part;
  }
  if (Array.isArray(part)) {
    return part.map((item) => pickPart(film, item, variant));
  }
  if (isPacked(part)) {
    return unpack(part);
  }
  if (isTrackReference(part)) {
    return pickFromTrack(film, film.tracks[part.track], variant);
  }
  return pick(film, part, variant);
}

/**
 * @param {EncodedFilm} film
 * @param {Track} track
 * @param {Variant} variant
 */
function pickFromTrack(film, { by, values, counts }, variant) {
  if (counts === null) {
    return pickPart(film, values[variant[by]], variant);
  }
  const count = counts[variant.step];
  // Plotly hides a trace with no points for good, so an empty one has a gap instead.
  return count > 0 ? values.slice(0, count) : [null];
}

/**
 * @param {object} part
 * @returns {part is Packed}
 */
function isPacked(part) {
  return "packed" in part;
}

/**
 * @param {object} part
 * @returns {part is TrackReference}
 */
function isTrackReference(part) {
  return "track" in part;
}

/** @param {Packed} array */
function unpack({ packed, data, columns }) {
  const numbers = new ARRAYS[packed](fromBase64(data));
  if (columns === 0) {
    return numbers;
  }
  const rows = [];
  for (let start = 0; start < numbers.length; start += columns) {
    rows.push(Array.from(numbers.subarray(start, start + columns)));
  }
  return rows;
}

/** @param {string} data */
function fromBase64(data) {
  const text = atob(data);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    bytes[index] = text.charCodeAt(index);
  }
  return bytes.buffer;
}

/**
 * @param {EncodedFilm} film
 * @param {Part} part
 * @returns {boolean}
 */
function variesByStep(film, part) {
  if (part === null || typeof part !== "object") {
    return false;
  }
  if (isTrackReference(part)) {
    return film.tracks[part.track].by === "step";
  }
  return Object.values(part).some((item) => variesByStep(film, item));
}

/**
 * Plotly's quick path moves scatter traces, and silently freezes or erases everything else.
 * @param {EncodedFilm} film
 */
function canMoveQuickly(film) {
  const { data, layout } = film.figure;
  return !variesByStep(film, layout) && data.every((trace) => trace.type === "scatter");
}

/**
 * What the quick path does not redraw: the axes, the legend and the color bar.
 * @param {EncodedFilm} film
 */
function frameOf(film) {
  const layout = pick(film, film.figure.layout, ANY_VARIANT);
  const traces = film.figure.data.map((trace) => [
    trace.name,
    trace.showlegend,
    trace.yaxis,
    trace.marker?.symbol,
    trace.marker?.cmax,
  ]);
  return JSON.stringify([layout, traces]);
}
