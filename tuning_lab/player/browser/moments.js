// A moment of a film is a step and, in slow motion, one of that step's beats.

/** @import { Beat, Film } from "./types/film.js" */
/** @import { Moment } from "./types/player.js" */

/**
 * @param {Film} film
 * @param {Moment} moment
 * @returns {Beat | null}
 */
export function beatAt(film, { step, beat }) {
  if (beat === null || film.slow_motion === null) {
    return null;
  }
  return film.slow_motion.beats[step][beat];
}

/**
 * @param {Film} film
 * @param {number} step
 */
export function lastBeat(film, step) {
  return film.slow_motion === null ? 0 : film.slow_motion.beats[step].length - 1;
}

/**
 * The moment that follows, or null at the end.
 * @param {Film} film
 * @param {Moment} moment
 * @returns {Moment | null}
 */
export function after(film, { step, beat }) {
  if (beat !== null && beat < lastBeat(film, step)) {
    return { step, beat: beat + 1 };
  }
  if (step === film.last) {
    return null;
  }
  return { step: step + 1, beat: beat === null ? null : 0 };
}

/**
 * The moment that comes before, or null at the start.
 * @param {Film} film
 * @param {Moment} moment
 * @returns {Moment | null}
 */
export function before(film, { step, beat }) {
  if (beat !== null && beat > 0) {
    return { step, beat: beat - 1 };
  }
  if (step === 0) {
    return null;
  }
  return { step: step - 1, beat: beat === null ? null : lastBeat(film, step - 1) };
}

/**
 * @param {Moment | null} one
 * @param {Moment | null} other
 */
export function sameMoment(one, other) {
  return one !== null && other !== null && one.step === other.step && one.beat === other.beat;
}
