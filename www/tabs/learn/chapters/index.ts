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

/** @typedef {import("#rules").Link["chapter"]} ChapterName */

/** @type {Record<ChapterName, import("../chapter").Chapter<any>>} In the order of the lesson. */
export const CHAPTERS = { start, graph, parity, bfs, rank, bidirectional, table, greedy, astar, idastar };

export const CHAPTER_NAMES = /** @type {ChapterName[]} */ (Object.keys(CHAPTERS));
