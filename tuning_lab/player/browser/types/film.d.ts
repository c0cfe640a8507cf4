// A film as `Film.encode` in film.py writes it. Change the two together.

/** Numbers in base64: bytes, or floats of 4 or 8 bytes. `columns` is 0 unless it is a matrix. */
export interface Packed {
  packed: "u1" | "f4" | "f8";
  data: string;
  columns: number;
}

/** Stands where a value varies, and gives its place in the film's `tracks`. */
export interface TrackReference {
  track: number;
}

/** Any part of a figure. It can be packed, or vary, at any depth. */
export type Part = null | boolean | number | string | Part[] | Packed | TrackReference | Spec;

/** A Plotly trace or layout, or a group of settings in one. */
export interface Spec {
  [key: string]: Part;
}

export type Trace = Spec & { marker?: Spec };

/** Which variant to pick from each kind of track. */
export interface Variant {
  step: number;
  /** 0 is light and 1 is dark. */
  theme: number;
  /** 0 is a phone, 1 a laptop and 2 a large screen. */
  size: number;
}

export interface Track {
  by: keyof Variant;
  values: Part[];
  /** If given, step k shows the first `counts[k]` of the values. */
  counts: number[] | null;
}

export interface Figure {
  data: Trace[];
  layout: Spec;
  phone_height: number;
}

export interface Table {
  title: string;
  header: string[];
  /** The exact values. */
  csv: string;
  /** The same, rounded for reading. */
  rows: string[][];
  /** The step at which each row appears. */
  steps: number[];
}

export interface EncodedFilm {
  title: string;
  figure: Figure;
  /** One for each step, from 0. */
  captions: string[];
  table: Table;
  /** The step to open on, or -1 for the last. */
  opening: number;
  /** A line of figures under each caption. There may be none. */
  notes: string[];
  tracks: Track[];
}

/** With what `readFilm` works out once, so that no step has to. */
export interface Film extends EncodedFilm {
  last: number;
  /** The traces that vary by step. */
  moving: number[];
  /** All that Plotly's quick path does not redraw, or null if the film cannot take that path. */
  frame: string | null;
}
