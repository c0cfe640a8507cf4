// Reading a film (see dashboard/film.py): pick the variant for a step, a theme and a size.

const ARRAYS = { u1: Uint8Array, f4: Float32Array, f8: Float64Array };

function unpack({ packed, data, columns }) {
  const text = atob(data);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const flat = new ARRAYS[packed](bytes.buffer);
  if (!columns) return flat;
  const row = (_, i) => Array.from(flat.subarray(i * columns, (i + 1) * columns));
  return Array.from({ length: flat.length / columns }, row);
}

// A fresh copy each time, because Plotly writes into what it is given.
function pick(film, node, at) {
  if (node === null || typeof node !== "object") return node;
  if (Array.isArray(node)) return node.map((item) => pick(film, item, at));
  if ("packed" in node) return unpack(node);
  if ("track" in node) {
    const { by, values, counts } = film.tracks[node.track];
    if (!counts) return pick(film, values[at[by]], at);
    return counts[at.step] ? values.slice(0, counts[at.step]) : [null];
  }
  return Object.fromEntries(Object.entries(node).map(([key, item]) => [key, pick(film, item, at)]));
}

function variesByStep(film, node) {
  if (node === null || typeof node !== "object") return false;
  if ("track" in node) return film.tracks[node.track].by === "step";
  return Object.values(node).some((item) => variesByStep(film, item));
}

function readFilm(text) {
  const film = JSON.parse(text);
  const { data, layout } = film.figure;
  film.last = film.captions.length - 1;
  film.moving = data.flatMap((trace, i) => (variesByStep(film, trace) ? [i] : []));
  // Plotly's quick path moves scatter traces, and silently freezes or erases everything else.
  film.quick = !variesByStep(film, layout) && data.every(({ type }) => type === "scatter");
  // What that path does not redraw: the axes, the legend and the color bar.
  const fixed = data.map(({ name, showlegend, yaxis, marker }) => [name, showlegend, yaxis, marker?.symbol, marker?.cmax]);
  film.frame = film.quick && JSON.stringify([pick(film, layout, { theme: 0, size: 1 }), fixed]);
  return film;
}
