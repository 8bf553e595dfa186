// An exam as a LaTeX document, written so that a teacher can read and edit its source.

import type { Position } from "#rules";
import { escapeLatex, LONG_TABLES, tableToLatex, treeToTikz } from "../../../export/latex";
import type { TextTable } from "../../../export/lists";
import type { Tree } from "../../../export/tree";
import type { Words } from "../../../locales";
import type { Item, Page, Puzzle, Worked } from "./pages";

// These lengths are in millimetres.
const TEXT_WIDTH = 168;
const TEXT_HEIGHT = 245;
/** A tree of this height shares a page with its question and its table. */
const SHARED_HEIGHT = 115;
/** A student's question is about this tall, so that four fit on a page. */
const WORKING_HEIGHT = 38;
const PROMPT_HEIGHT = 7;
const BOARD_CELL = 7;
/** Two boards of this side fit across a page. */
const LARGEST_BOARD = 76;
const LARGEST_TREE_CELL = 5;
const READABLE_TREE_CELL = 2.5;

/** The working of a board with more cells than this goes under it, where it can run on to another page. */
const MOST_CELLS_BESIDE = 25;

/** Chinese users mostly compile with XeLaTeX, and each engine needs its own package. */
const CHINESE = String.raw`% Chinese needs the package CJK with pdfLaTeX, or ctex with XeLaTeX.
\usepackage{iftex}
\ifPDFTeX
  \usepackage{CJKutf8}
  \AtBeginDocument{\begin{CJK}{UTF8}{gbsn}}
  \AtEndDocument{\clearpage\end{CJK}}
\else
  \usepackage[scheme=plain]{ctex}
\fi`;

const SETTINGS = String.raw`\pagestyle{myheadings}
\setlength{\parindent}{0pt}
\setlength{\parskip}{1ex}
\setlength{\tabcolsep}{4pt}
\raggedright
\raggedbottom

% \variant{title} begins a page, and numbers its questions from 1.
\newcounter{question}
\newcommand{\variant}[1]{%
  \clearpage
  \setcounter{page}{1}\setcounter{question}{0}%
  \thispagestyle{empty}\markright{\upshape #1}%
  {\Large\bfseries #1\par}\medskip}

% \blank is a line to write on, and \blank[15mm] is a shorter one.
\newcommand{\blank}[1][60mm]{\rule[-2pt]{#1}{0.4pt}}`;

const PUZZLE = String.raw`% \puzzle{board}{answer} is one numbered puzzle. As many as fit go side by side.
\newcommand{\puzzle}[2]{%
  \stepcounter{question}%
  \makebox[8mm][l]{\bfseries\thequestion.}%
  \begin{minipage}[t]{\puzzlewidth}
    \raggedright #1\par\medskip #2\par\vspace{6mm}
  \end{minipage}\hspace{2mm plus 1mm}\ignorespaces}`;

const QUESTION_BESIDE = String.raw`% A question is a numbered board, with its text beside it.
\newsavebox{\questionboard}
\newenvironment{question}[1]{%
  \par\bigskip\stepcounter{question}%
  \sbox{\questionboard}{\makebox[8mm][l]{\bfseries\thequestion.}#1\hspace{6mm}}%
  \usebox{\questionboard}%
  \begin{minipage}[t]{\dimexpr\linewidth-\wd\questionboard}
    \raggedright\setlength{\parskip}{1ex}}
  {\end{minipage}\par}`;

const QUESTION_ABOVE = String.raw`% A question is a numbered board, with its text under it.
\newenvironment{question}[1]
  {\par\bigskip\stepcounter{question}\makebox[8mm][l]{\bfseries\thequestion.}#1\par\nopagebreak}
  {\par}`;

const cellOf = ({ rows, columns }: Position) =>
  Math.min(BOARD_CELL, Math.floor((10 * LARGEST_BOARD) / Math.max(rows, columns)) / 10);

function boardMacros(goal: Position) {
  const cell = cellOf(goal);
  const scale = (cell / BOARD_CELL) * (goal.cells.length > 100 ? 0.9 : 1.1);
  return String.raw`% \board{{1,2,3},{4,5,6},{7,8,x}} draws a board of any size, row by row. x is the blank.
\newcommand{\cellsize}{${cell}mm}
\newcommand{\board}[1]{%
  \begin{tikzpicture}[x=\cellsize, y=-\cellsize, baseline=-2ex, font=\sffamily]
    \foreach \row [count=\y] in {#1}
      \foreach \tile [count=\x] in \row
        \draw (\x,\y-1) rectangle +(1,1) node[midway, inner sep=0pt, scale=${scale.toFixed(2)}] {\if x\tile\else\tile\fi};
  \end{tikzpicture}}

% \captioned{caption}{board} puts a caption under a board.
\newcommand{\captioned}[2]{\begin{tabular}{c}#2\\[1ex]\rule{0pt}{3ex}#1\end{tabular}}`;
}

/** The macro for the kind of page that an exam has. */
function pageMacros({ puzzles, items }: Page, goal: Position) {
  if (items) return [goal.cells.length <= MOST_CELLS_BESIDE && goal.columns <= 5 ? QUESTION_BESIDE : QUESTION_ABOVE];
  if (!puzzles) return [LONG_TABLES];
  const width = Math.max(31, Math.ceil(goal.columns * cellOf(goal)) + 1);
  return [`\\newcommand{\\puzzlewidth}{${width}mm}\n${PUZZLE}`];
}

/** Each sentence has a line of its own in the source. */
const prose = (text: string) =>
  escapeLatex(text.trim())
    .replace(/(\\_){3,}/g, "\\blank")
    .replace(/(\. |。 ?)(?=.)/g, (stop) => `${stop.trim()}\n`);

const bold = (text: string) => `\\textbf{${prose(text)}}`;

const indent = (text: string) => text.replace(/^(?=.)/gm, "  ");

function board({ cells, rows, columns }: Position) {
  const tiles = cells.map((tile) => tile || "x");
  const lines = Array.from({ length: rows }, (_, row) => `{${tiles.slice(row * columns, (row + 1) * columns)}}`);
  return `\\board{${lines.join(columns > 5 ? ",\n  " : ",")}}`;
}

function puzzle({ position, answer }: Puzzle) {
  if (!answer) return `\\puzzle{${board(position)}}{\\vspace{5mm}\\blank[\\linewidth]}`;
  // A long answer can break across lines only at a space.
  const moves = answer.moves ? `\\\\ \\texttt{${answer.moves.replace(/.{5}(?=.)/g, "$& ")}}` : "";
  return `\\puzzle{${board(position)}}{${bold(answer.summary)}${moves}}`;
}

function smallTable({ head, rows }: TextTable) {
  const lines = [head, ...rows].map((cells) => `  ${cells.map(escapeLatex).join(" & ")} \\\\ \\hline`);
  const columns = `|l|*{${head.length - 1}}{c|}`;
  return [`{\\footnotesize\\begin{tabular}{${columns}} \\hline`, ...lines, "\\end{tabular}}"].join("\n");
}

function question({ position, prompts, solution }: Item) {
  const asked = prompts.map(
    (prompt, index) => `\\mbox{${prose(prompt)} ${solution ? bold(solution.answers[index]) : "\\blank[12mm]"}}`,
  );
  const rest = solution
    ? [...solution.tables.map(smallTable), solution.reasons.map(prose).join("\n")]
    : [`\\vspace{${WORKING_HEIGHT - PROMPT_HEIGHT * prompts.length}mm} % Room for the working.`];
  const text = [asked.join(solution ? "\\quad\n" : "\\\\[2ex]\n"), ...rest].filter(Boolean).join("\n\n");
  return `\\begin{question}{${board(position)}}\n${indent(text)}\n\\end{question}`;
}

/** A tree that would be too small beside its question gets the height of a page, or is turned on its side. */
function fittedTree(tree: Tree) {
  const cellIn = (width: number, height: number) =>
    Math.min(width / tree.width, height / tree.height, LARGEST_TREE_CELL);
  const shared = cellIn(TEXT_WIDTH, SHARED_HEIGHT);
  const upright = shared >= READABLE_TREE_CELL ? shared : cellIn(TEXT_WIDTH, TEXT_HEIGHT);
  const turned = cellIn(TEXT_HEIGHT, TEXT_WIDTH);
  const isTurned = upright < READABLE_TREE_CELL && turned > upright;
  const picture = isTurned ? `\\rotatebox{90}{%\n${treeToTikz(tree, turned)}}` : treeToTikz(tree, upright);
  return `\\begin{center}\n${picture}\n\\end{center}`;
}

function workedSearch({ tree, tables, note }: Worked) {
  return [fittedTree(tree), ...tables.map((table) => tableToLatex(table)), `{\\small ${prose(note)}\\par}`];
}

function pageToLatex({ title, brief, figures, puzzles, items = [], worked, blank }: Page) {
  const paragraphs = brief.map(({ task, text }) => (task ? `${bold(task)}\n` : "") + prose(text));
  const boards = figures.map(({ caption, position }) => `\\captioned{${prose(caption)}}{${board(position)}}`);
  const blocks = [
    `\\variant{${prose(title)}}`,
    ...paragraphs,
    boards.length > 0 && `\\begin{center}\n${indent(boards.join("\\quad\n"))}\n\\end{center}`,
    puzzles?.map(puzzle).join("\n"),
    ...items.map(question),
    ...(worked ? workedSearch(worked) : []),
    blank && tableToLatex(blank, { isForWriting: true }),
  ];
  return blocks.filter(Boolean).join("\n\n");
}

function linkToLatex(t: Words, link: string) {
  // A host's query may hold any sign, and these are the only ones that `\url` does not take as they are.
  const address = link.replace(/[\\{}^\s]/g, encodeURIComponent);
  return `\\bigskip{\\footnotesize ${prose(t.paperLink)}\n\\url{${address}}\\par}`;
}

/** @param link It leads to the answers, so only the key is given it. */
export function examToLatex(t: Words, pages: Page[], goal: Position, link: string | undefined) {
  const preamble = [
    String.raw`\documentclass{article}
\usepackage[a4paper, margin=20mm, headsep=5mm]{geometry}
\usepackage{array, longtable, tikz}
\usepackage[hyphens]{url}`,
    ...(t.language === "zh" ? [CHINESE] : []),
    SETTINGS,
    boardMacros(goal),
    ...pageMacros(pages[0], goal),
  ];
  const body = [...pages.map(pageToLatex), ...(link ? [linkToLatex(t, link)] : [])];
  return `${[...preamble, "\\begin{document}", ...body, "\\end{document}"].join("\n\n")}\n`;
}
