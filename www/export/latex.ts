// Whole LaTeX documents, which need only the packages of a basic installation.

import type { Caption } from "./caption";
import { paragraphsOf, type TextTable } from "./lists";
import type { Tree } from "./tree";

const SIGNS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "$<$",
  ">": "$>$",
  "|": "$|$",
  "×": "$\\times$",
  "≤": "$\\le$",
  "²": "$^2$",
  "…": "\\dots{}",
  "–": "--",
  "·": "$\\cdot$",
  "†": "$\\dagger$",
  µ: "$\\mu$",
  "’": "'",
  "\u00a0": "~",
  // TeX would join the hyphens of a command's flag into a dash.
  "--": "-{}-",
  // A large board must break across lines somewhere.
  "/": "/\\allowbreak{}",
};

/** An A4 page and its margin, in millimetres. */
const PAGE_WIDTH = 210;
const PAGE_HEIGHT = 297;
const MARGIN = 20;

/** A cell is shrunk between these sizes, so that the tree fits the page. */
const LARGEST_CELL = 6;
const SMALLEST_CELL = 3;

/** If it still does not fit, the page grows. TeX cannot measure much more than this. */
const LONGEST_SIDE = 5000;

/** The cell that suits type at its usual size. */
const USUAL_CELL = 4.5;

/** Headings and cells with more letters than these are broken across lines. */
const LONGEST_HEADING = 16;
const LONGEST_CELL = 45;

/** A table with more columns than this is set smaller, so that it fits across the page. */
const MOST_ROOMY_COLUMNS = 8;

export const LONG_TABLES = "% In one chunk, the columns line up on the first run.\n\\setcounter{LTchunksize}{400}";

export const escapeLatex = (text: string) =>
  text.replace(/--|[\\~^<>|×≤²…–·†µ’\u00a0/#$%&_{}]/g, (sign) => SIGNS[sign] ?? `\\${sign}`);

const round = (value: number) => Number(value.toFixed(2));

function documentOf(
  caption: Caption,
  usedPackage: string,
  body: string,
  { width = PAGE_WIDTH, height = PAGE_HEIGHT } = {},
) {
  return String.raw`\documentclass{article}
\usepackage[paperwidth=${Math.ceil(width)}mm, paperheight=${Math.ceil(height)}mm, margin=${MARGIN}mm]{geometry}
\usepackage{${usedPackage}}
\pagestyle{empty}
\setlength{\parindent}{0pt}
\setlength{\parskip}{1ex}
\begin{document}
\raggedright
{\Large\bfseries ${escapeLatex(caption.title)}\par}

${paragraphsOf(caption).map(escapeLatex).join("\n\n")}

${body}
\end{document}
`;
}

/** @param cell The side of a board's cell, in millimetres. */
export function treeToTikz({ cards, edges, rows, columns }: Tree, cell: number) {
  const tileScale = rows * columns > 100 ? 0.6 : rows * columns > 10 ? 0.8 : 1;
  const at = (x: number, y: number) => `(${round(x)},${round(y)})`;
  const label = (style: string, x: number, y: number, text: string | number): string[] =>
    text ? [`\\node[${style}] at ${at(x, y)} {${escapeLatex(String(text))}};`] : [];

  const boards = cards.map(({ x, y, position, look, isBold }) => {
    const tiles = position.cells.map((tile) => tile || "{}").join(",");
    return `${look}/${isBold ? "bold" : "plain"}/${round(x)}/${round(y)}/{${tiles}}`;
  });
  const remarks = cards.map(({ x, y, number, name, values, note }) =>
    [
      ...label("order", x - 0.64, y + 0.5, number),
      ...label("remark, right", x + columns + 0.2, y + 0.5, name),
      ...label("remark", x + columns / 2, y + rows + 0.5, values),
      ...label("remark", x + columns / 2, y + rows + 1.2, note),
    ].join(" "),
  );
  const joins = edges.map(({ x1, y1, x2, y2, letter, look, label: { x, y } }) =>
    [`\\draw[${look}] ${at(x1, y1)} -- ${at(x2, y2)};`, ...label("move", x, y, letter)].join(" "),
  );
  // Rounding up could make a wide tree overflow its page.
  const unit = Math.floor(1000 * cell) / 1000;
  return String.raw`\begin{tikzpicture}[x=${unit}mm, y=-${unit}mm,
    every node/.style={scale=${round(cell / USUAL_CELL)}, inner sep=0pt, font=\sffamily},
    waiting/.style={}, expanded/.style={fill=black!12}, dropped/.style={densely dashed},
    plain/.style={}, bold/.style={very thick},
    tile/.style={scale=${tileScale}}, remark/.style={scale=0.8},
    order/.style={circle, draw, minimum size=5.2mm, scale=0.8},
    move/.style={font=\itshape, scale=0.9, fill=white}]
  % Each board: its state, its outline, its top left corner and its tiles.
  \foreach \state/\outline/\x/\y/\tiles in {%
    ${boards.join(",\n    ")}}
  {\begin{scope}[shift={(\x,\y)}]
    \draw[\state, \outline] (0,0) rectangle (${columns},${rows});
    \foreach \row in {1,...,${rows - 1}} \draw[ultra thin] (0,\row) -- (${columns},\row);
    \foreach \column in {1,...,${columns - 1}} \draw[ultra thin] (\column,0) -- (\column,${rows});
    \foreach \tile [count=\cell from 0] in \tiles
      \node[tile] at ({Mod(\cell,${columns})+0.5},{div(\cell,${columns})+0.5}) {\tile};
  \end{scope}}
  ${[...remarks, ...joins].join("\n  ")}
\end{tikzpicture}`;
}

export function treeToLatex(caption: Caption, tree: Tree) {
  const { rows, columns, width, height } = tree;
  const fitting = Math.min((PAGE_WIDTH - 2 * MARGIN - 2) / width, (0.7 * PAGE_HEIGHT - MARGIN) / height, LARGEST_CELL);
  const cell = Math.min(Math.max(fitting, SMALLEST_CELL), LONGEST_SIDE / Math.max(width, height));
  const body = String.raw`\bigskip\centering
% This picture needs only the package tikz. One unit is one cell of a board.
% To fit it to a Beamer slide, whether it is wide or tall, put it in place of the dots here:
% {\setkeys{Gin}{keepaspectratio}\resizebox{0.98\linewidth}{0.8\textheight}{...}}
${treeToTikz(tree, cell)}`;
  // The words above the picture need room too, and more of it for a large board.
  const page = {
    width: Math.max(PAGE_WIDTH, width * cell + 2 * MARGIN + 2),
    height: Math.max(PAGE_HEIGHT, height * cell + 0.3 * PAGE_HEIGHT + MARGIN + (rows * columns > 16 ? 80 : 0)),
  };
  return documentOf(caption, "tikz", body, page);
}

/** A column whose text is broken across lines. It takes this share of the page's width. */
const paragraph = (share: number, side = "raggedright") => `>{\\${side}\\arraybackslash}p{${round(share)}\\linewidth}`;

/** As on the page, the last cell of a short row takes the rest of the table's width. */
function rowToLatex(cells: string[], columns: number) {
  const texts = cells.map(escapeLatex);
  const span = columns - cells.length + 1;
  const last = texts[texts.length - 1];
  const layout = last.length > LONGEST_CELL ? paragraph(0.6) : "l";
  const filled = span > 1 ? texts.with(-1, `\\multicolumn{${span}}{${layout}}{${last}}`) : texts;
  return `${filled.join(" & ")} \\\\`;
}

/** @param options.isForWriting Whether its cells are ruled, and tall enough to be filled in by hand. */
export function tableToLatex({ head, rows, lists = 0 }: TextTable, { isForWriting = false } = {}) {
  const line = (cells: string[]) => rowToLatex(cells, head.length);
  const wholeRows = rows.filter((row) => row.length === head.length);
  const columns = head.map((_, column) => {
    if (column >= head.length - lists) return paragraph((0.9 - 0.1 * (head.length - lists)) / lists - 0.02);
    if (column > 0 && head.some((name) => name.length > LONGEST_HEADING) && !lists)
      return paragraph(0.9 / (head.length - 1) - 0.01, "raggedleft");
    return wholeRows.some((row) => row[column].length > LONGEST_CELL) ? paragraph(0.5) : "l";
  });
  const body = isForWriting ? rows.map((row) => `${line(row)}[5mm] \\hline`) : [...rows.map(line), "\\hline"];
  const lines = ["\\hline", line(head), "\\hline", ...body];
  const layout = isForWriting ? `|${columns.join("|")}|` : columns.join("");
  const size = head.length > MOST_ROOMY_COLUMNS ? "\\footnotesize\\setlength{\\tabcolsep}{4pt}" : "\\small";
  return `{${size}\\begin{longtable}[l]{${layout}}\n${lines.join("\n")}\n\\end{longtable}}`;
}

export function tablesToLatex(caption: Caption, tables: TextTable[]) {
  const blocks = tables.map((table) => tableToLatex(table));
  return documentOf(caption, "array, longtable", [LONG_TABLES, ...blocks].join("\n\n"));
}
