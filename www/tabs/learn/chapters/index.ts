import type { Link } from "../../../model/link";
import type { Chapter } from "../chapter";
import astar from "./astar";
import bfs from "./bfs";
import bidirectional from "./bidirectional";
import graph from "./graph";
import greedy from "./greedy";
import idastar from "./idastar";
import own from "./own";
import parity from "./parity";
import rank from "./rank";
import start from "./start";
import table from "./table";

export type ChapterName = Link["chapter"];

const IN_ORDER = { start, graph, parity, bfs, rank, bidirectional, table, greedy, astar, idastar };

export const CHAPTERS: Record<ChapterName, Chapter> = { ...IN_ORDER, own };

/** The chapters that Next goes through. */
export const LESSON = Object.keys(IN_ORDER) as ChapterName[];

/** The chapter after this one or before it, if there is one. */
export const chapterBeside = (name: ChapterName, direction: 1 | -1): ChapterName | undefined =>
  name === "own" ? undefined : LESSON[LESSON.indexOf(name) + direction];
