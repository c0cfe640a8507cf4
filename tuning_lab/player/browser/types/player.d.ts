// What the player is given by the page that holds it, and what its parts give each other.

import type { Film, Variant } from "./film.js";

/** What the user asked for, such as to evaluate the x in `text`. */
export interface Action {
  kind: string;
  text: string;
  step: number;
}

export interface Options {
  /** An `EncodedFilm`, as JSON. */
  film: string;
  /** A step to go to, once for each id. A null step is the film's opening. */
  jump?: { id: string; step: number | null } | null;
  /** The search is still running, so a longer film will follow. */
  unfinished?: boolean;
  /** Kinds of action, and the labels of their buttons. */
  buttons?: Record<string, string>;
  /** The user is to choose the next point. */
  choosing?: boolean;
  /** Why the last action was refused. */
  problem?: string;
  /** Offer the Join button. */
  join?: boolean;
  /** The address of the page that a film is exported in. */
  slides?: string;
  onAction?: (action: Action) => void;
  /** The step is null while the player follows the end of an unfinished film. */
  onStep?: (step: number | null) => void;
}

/** Where the user is. It outlives the player, so that a page is found as it was left. */
export interface Place {
  /** The step asked for, which a short film may lack. */
  step?: number;
  /** The id of the last jump that was made. */
  jump?: string;
}

/** All that decides what the chart looks like. */
export interface Picture extends Variant {
  film: Film;
  width: number;
  height: number;
  choosing: boolean;
  /** A zoom is kept for as long as this stays the same. */
  revision: string;
}
