// What the Export dialog is given, and the formats that several figures share.

import { loadWords, withTabWords } from "../locales/index";
import { toCsv, toPng, toSvg } from "./files";
import type { Control, Shot } from "./film";
import { toGif, toSlides } from "./film";

export interface Subject {
  label: string;
  at: (step: number) => Figure;
  /**
   * If the reader may choose one.
   * Beyond `fits`, it would have more than the `most` boards.
   */
  steps?: { last: number; expansions: number; fits: number; most: number };
}

export interface Figure {
  /** Of its files. */
  name: string;
  /** For the preview, and for paper. */
  draw: () => Element;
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

export const csvFormat = (rows: unknown[][]): Figure["formats"] => ({ csv: () => toCsv(rows) });

export const textFile = (text: string) => new Blob([text], { type: "text/plain;charset=utf-8" });

/** The words for LaTeX, since pdfLaTeX cannot set Chinese. */
export async function english() {
  const t = await loadWords("en");
  return withTabWords(t, Promise.resolve(t));
}
