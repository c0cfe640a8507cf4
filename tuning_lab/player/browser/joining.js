// Plotly spends about a millisecond on each trace, however small. So labels share one.

/** @import { PickedTrace } from "./types/player.js" */

/**
 * Each panel's labels, joined in the place of the first.
 * @param {PickedTrace[]} data
 */
export function withLabelsJoined(data) {
  return data.flatMap((trace) => {
    if (!isACurvesLabel(trace)) {
      return [trace];
    }
    const labels = data.filter((other) => isACurvesLabel(other) && other.yaxis === trace.yaxis);
    return labels[0] === trace ? [joined(labels)] : [];
  });
}

/** @param {PickedTrace} trace */
function isACurvesLabel(trace) {
  return trace.legendgroup === "Labels"; // see charts/curve_labels.py
}

/**
 * @param {PickedTrace[]} labels Each has one point.
 * @returns {PickedTrace}
 */
function joined(labels) {
  const [first] = labels;
  return {
    ...first,
    x: labels.flatMap((label) => label.x),
    y: labels.flatMap((label) => label.y),
    text: labels.map((label) => label.text),
    textfont: { ...first.textfont, color: labels.map((label) => label.textfont?.color) },
  };
}
