// What the Export dialog is given, and the formats that several figures share.

import { toCsv, toPng, toSvg } from "../../export/files";
import { toGif, toSlides } from "../../export/film";
import { loadWords, withTabWords } from "../../locales/index";

/** @import { Control, Shot } from "../../export/film" */

/**
 * @typedef {object} Subject
 * @property {string} label
 * @property {(step: number) => Figure} at
 * @property {{ last: number, expansions: number, fits: number, most: number }} [steps] If the reader may choose one.
 * Beyond `fits`, it would have more than the `most` boards.
 *
 * @typedef {object} Figure
 * @property {string} name Of its files.
 * @property {() => Element} draw For the preview, and for paper.
 * @property {Partial<Record<Format, Maker>>} formats
 * @property {string} [warning]
 *
 * @typedef {keyof typeof FORMATS} Format
 * @typedef {(control: Control & { name: string }) => Blob | Promise<Blob>} Maker
 */

/** The ending of each kind of file, in the order of their buttons. */
export const FORMATS = {
  svg: ".svg",
  png: ".png",
  tikz: ".tex",
  gif: ".gif",
  steps: "-steps.zip",
  markdown: ".md",
  latex: ".tex",
  csv: ".csv",
};

/**
 * @param {string} name
 * @param {() => SVGSVGElement} draw
 * @param {Figure["formats"]} others
 * @returns {Figure}
 */
export const pictureFigure = (name, draw, others = {}) => ({
  name,
  draw,
  formats: { svg: () => toSvg(draw()), png: () => toPng(draw()), ...others },
});

/**
 * @param {() => Shot[]} film
 * @returns {Figure["formats"]}
 */
export const filmFormats = (film) => ({
  gif: (control) => toGif(film(), control),
  steps: (control) => toSlides(film(), control.name, control),
});

/** @type {(rows: unknown[][]) => Figure["formats"]} */
export const csvFormat = (rows) => ({ csv: () => toCsv(rows) });

/** @param {string} text */
export const textFile = (text) => new Blob([text], { type: "text/plain;charset=utf-8" });

/** The words for LaTeX, since pdfLaTeX cannot set Chinese. */
export async function english() {
  const t = await loadWords("en");
  return withTabWords(t, Promise.resolve(t));
}
