// A student's answers, kept in their own browser.

/** @typedef {{ prediction?: number, explained?: boolean }} Answer */

/** @type {Map<string, Answer>} For a browser that stores nothing, as in a sandboxed frame. */
const meanwhile = new Map();

/**
 * Two courses may share a host, and a lesson's answers may be edited.
 * @param {{ id: string, answers: string[] }} lesson
 */
function keyOf({ id, answers }) {
  return JSON.stringify(["tuning-lab", new URL(".", location.href).pathname, id, answers]);
}

/**
 * @param {{ id: string, answers: string[] }} lesson
 * @returns {Answer}
 */
export function answerTo(lesson) {
  try {
    return meanwhile.get(keyOf(lesson)) ?? JSON.parse(localStorage.getItem(keyOf(lesson)) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {{ id: string, answers: string[] }} lesson
 * @param {Answer} answer
 */
export function keep(lesson, answer) {
  try {
    localStorage.setItem(keyOf(lesson), JSON.stringify(answer));
  } catch {
    meanwhile.set(keyOf(lesson), answer);
  }
}
