// What the Export dialog is given, and the formats that several figures share.

import { loadWords, type Words, withTabWords } from "../locales";
import { toPng } from "./canvas";
import type { Caption } from "./caption";
import { toCsv, toSvg } from "./files";
import { type Control, type Shot, toGif, toSlides } from "./film";
import { tablesToLatex } from "./latex";
import { type Table, toMarkdown } from "./lists";

/** One of the things that the dialog offers to save. */
export interface Subject {
  label: string;
  at(step: number): Figure;
  /** For numbers that are still being worked out. The figure is made again whenever this changes. */
  revision?: unknown;
  /** A search has these, so that the reader can choose a step. After the step `fits`, it has more than `most` boards. */
  steps?: { last: number; expansions: number; fits: number; most: number };
}

export interface Figure {
  /** The name of its files, without an ending. */
  name: string;
  /** It draws the figure for the preview, and for paper. */
  draw(): Element;
  formats: Partial<Record<Format, Maker>>;
  warning?: string;
}

export type Format = keyof typeof FORMATS;

export type Maker = (control: Control & { name: string }) => Blob | Promise<Blob>;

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

export const pictureFigure = (name: string, draw: () => SVGSVGElement, others: Figure["formats"] = {}): Figure => ({
  name,
  draw,
  formats: { svg: () => toSvg(draw()), png: () => toPng(draw()), ...others },
});

export const filmFormats = (film: () => Shot[]): Figure["formats"] => ({
  gif: (control) => toGif(film(), control),
  steps: (control) => toSlides(film(), control.name, control),
});

/** The caption and the tables are functions of the language, because the LaTeX file is always in English. */
export const tableFormats = (
  t: Words,
  caption: (words: Words) => Caption,
  tables: (words: Words) => Table[],
): Figure["formats"] => ({
  markdown: () => textFile(toMarkdown(caption(t), tables(t))),
  latex: () => english().then((en) => textFile(tablesToLatex(caption(en), tables(en)))),
});

export const csvFormat = (rows: unknown[][]): Figure["formats"] => ({ csv: () => toCsv(rows) });

export const textFile = (text: string) => new Blob([text], { type: "text/plain;charset=utf-8" });

/** The words for LaTeX, since pdfLaTeX cannot set Chinese. */
export async function english() {
  const t = await loadWords("en");
  return withTabWords(t, Promise.resolve(t));
}
