// What catalog.py writes. Change the two together.

/** Where in its film a view opens. */
export interface Opening {
  step: number | null;
  slow: boolean;
  /** From 1. */
  beat: number;
  panel: number;
}

export interface View extends Opening {
  label: string;
  /** Its place in the catalog's `films`. */
  film: number;
}

/** Its texts are HTML, except for the title. */
export interface Lesson {
  id: string;
  title: string;
  question: string;
  answers: string[];
  hint: string;
  /** These two go by the prediction. */
  settled: Record<number, string>;
  verdicts: Record<number, string>;
  explanation: string;
  views: View[];
}

export interface Playground {
  functions: Record<string, string>;
  strategies: Record<string, string>;
  seeds: number;
  /** Under "function strategy seed": one film, or one for each κ from 0. */
  films: Record<string, number[]>;
}

export interface Catalog {
  lessons: Lesson[];
  playground: Playground;
  games: number[];
  /** The names of their files. */
  films: string[];
}

/** What the address says of a view, such as { lesson: "grid", view: "2" }. */
export type Parameters = Record<string, string>;
