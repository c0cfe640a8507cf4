// A film as an animated GIF, with its title and captions. gifenc does the encoding.

import { figureOf } from "./figure.js";
import { after, beatAt } from "./moments.js";
import { LAPTOP } from "./stage.js";
import { applyPalette, GIFEncoder, quantize } from "./vendor-gifenc.js";

/** @import { Film } from "./types/film.js" */
/** @import { Moment, Picture } from "./types/player.js" */

export const COMMON_FONT = "Arial, Helvetica, sans-serif"; // a picture cannot use a web font

// In pixels.
const WIDTH = 1000;
const CHART_HEIGHT = 480;
const MARGIN = 16;
const TYPE_SIZE = 20;
const LINE_HEIGHT = 26;

const COLORS = 256;
const MOST_BEATS = 250; // a longer film in slow motion is saved step by step
const MS_A_FRAME = 1500;
const MS_AT_THE_END = 4000;

/**
 * @param {Picture} shown The picture on screen, whose film, theme and panel are used.
 * @param {(share: number) => void} report
 */
export async function gifOf(shown, report) {
  const { film } = shown;
  const moments = momentsOf(film, shown.beat !== null);
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) {
    throw new Error("There is no canvas to draw on.");
  }

  pen.font = `${TYPE_SIZE}px ${COMMON_FONT}`;
  const captions = moments.map((moment) => wrapped(pen, captionAt(film, moment)));
  const lines = Math.max(...captions.map((caption) => caption.length));
  canvas.width = WIDTH;
  canvas.height = CHART_HEIGHT + (lines + 1) * LINE_HEIGHT + 2 * MARGIN;

  const encoder = GIFEncoder();
  for (const [index, moment] of moments.entries()) {
    const picture = { ...shown, ...moment, size: LAPTOP, width: WIDTH, height: CHART_HEIGHT };
    await drawFrame(pen, picture, captions[index]);
    const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
    const palette = quantize(data, COLORS);
    const delay = index === moments.length - 1 ? MS_AT_THE_END : MS_A_FRAME;
    encoder.writeFrame(applyPalette(data, palette), WIDTH, canvas.height, { palette, delay });
    report((index + 1) / moments.length);
  }
  encoder.finish();
  return encoder.bytes();
}

/**
 * @param {Film} film
 * @param {boolean} slowly
 * @returns {Moment[]}
 */
function momentsOf(film, slowly) {
  const moments = [];
  /** @type {Moment | null} */
  let moment = { step: 0, beat: slowly ? 0 : null };
  while (moment !== null) {
    moments.push(moment);
    moment = after(film, moment);
  }
  return slowly && moments.length > MOST_BEATS ? momentsOf(film, false) : moments;
}

/**
 * @param {Film} film
 * @param {Moment} moment
 */
function captionAt(film, moment) {
  const caption = beatAt(film, moment)?.caption ?? film.captions[moment.step];
  return `Step ${moment.step} of ${film.last}. ${caption}`;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 */
function wrapped(pen, text) {
  const [first, ...others] = text.split(" ");
  const lines = [first];
  for (const word of others) {
    const longer = `${lines.at(-1)} ${word}`;
    if (pen.measureText(longer).width > WIDTH - 2 * MARGIN) {
      lines.push(word);
    } else {
      lines[lines.length - 1] = longer;
    }
  }
  return lines;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Picture} picture
 * @param {string[]} caption
 */
async function drawFrame(pen, picture, caption) {
  const { data, layout } = figureOf(picture);
  const font = Object.assign({ color: "" }, layout.font, { family: COMMON_FONT });
  const size = { width: WIDTH, height: CHART_HEIGHT };
  const chart = new Image();
  chart.src = await Plotly.toImage(
    { data, layout: { ...layout, font } },
    { format: "svg", ...size },
  );
  await chart.decode();

  pen.fillStyle = String(layout.paper_bgcolor);
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  const top = MARGIN + LINE_HEIGHT;
  pen.drawImage(chart, 0, top);

  pen.fillStyle = font.color;
  pen.textBaseline = "top";
  pen.font = `bold ${TYPE_SIZE}px ${COMMON_FONT}`;
  pen.fillText(picture.film.title, MARGIN, MARGIN / 2, WIDTH - 2 * MARGIN);
  pen.font = `${TYPE_SIZE}px ${COMMON_FONT}`;
  for (const [index, line] of caption.entries()) {
    pen.fillText(line, MARGIN, top + CHART_HEIGHT + index * LINE_HEIGHT);
  }
}
