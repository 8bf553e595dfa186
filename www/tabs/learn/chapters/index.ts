import type { Link } from "../../../model/link";
import type { Chapter } from "../chapter";
import astar from "./astar";
import bfs from "./bfs";
import bidirectional from "./bidirectional";
import graph from "./graph";
import greedy from "./greedy";
import idastar from "./idastar";
import parity from "./parity";
import rank from "./rank";
import start from "./start";
import table from "./table";

export type ChapterName = Link["chapter"];

/** In the order of the lesson. */
export const CHAPTERS: Record<ChapterName, Chapter<any>> = {
  start,
  graph,
  parity,
  bfs,
  rank,
  bidirectional,
  table,
  greedy,
  astar,
  idastar,
};

export const CHAPTER_NAMES = Object.keys(CHAPTERS) as ChapterName[];
