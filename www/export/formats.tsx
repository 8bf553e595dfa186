// What the Export dialog is given, and the formats that several figures share.

import { loadTabWords, loadWords, type Words } from "../locales";
import { Table } from "../ui/table";
import { toPng } from "./canvas";
import type { Caption } from "./caption";
import { toCsv, toSvg } from "./files";
import { type Control, type Shot, toGif, toSlides } from "./film";
import { tablesToLatex } from "./latex";
import { paragraphsOf, type TextTable, toMarkdown } from "./lists";
import { toElement } from "./offscreen";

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

type Maker = (control: Control & { name: string }) => Blob | Promise<Blob>;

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

/** @param contents It is a function of the language, because the LaTeX file is always in English. */
export function tableFigure(
  t: Words,
  name: string,
  contents: (words: Words) => { caption: Caption; tables: TextTable[] },
  others?: Figure["formats"],
): Figure {
  const { caption, tables } = contents(t);
  const page = (
    <div class="stack">
      <h3>{caption.title}</h3>
      {paragraphsOf(caption).map((text) => (
        <p key={text}>{text}</p>
      ))}
      {tables.map((table) => (
        <Table key={table} {...table} />
      ))}
    </div>
  );
  async function latex() {
    const { caption, tables } = contents(await english());
    return textFile(tablesToLatex(caption, tables));
  }
  const markdown = () => textFile(toMarkdown(caption, tables));
  return { name, draw: () => toElement(t, page), formats: { markdown, latex, ...others } };
}

export const csvFormat = (rows: unknown[][]): Figure["formats"] => ({ csv: () => toCsv(rows) });

export const textFile = (text: string) => new Blob([text], { type: "text/plain;charset=utf-8" });

/** The words for LaTeX, since pdfLaTeX cannot set Chinese. */
export async function english() {
  const t = await loadWords("en");
  await loadTabWords();
  return t;
}
