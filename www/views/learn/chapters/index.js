import astar from "./astar.js";
import bfs from "./bfs.js";
import bidirectional from "./bidirectional.js";
import graph from "./graph.js";
import greedy from "./greedy.js";
import idastar from "./idastar.js";
import parity from "./parity.js";
import rank from "./rank.js";
import start from "./start.js";
import table from "./table.js";

/** @typedef {import("#rules").Link["chapter"]} ChapterName */

/** @type {Record<ChapterName, import("../chapter.js").Chapter<any>>} In the order of the lesson. */
export const CHAPTERS = { start, graph, parity, bfs, rank, bidirectional, table, greedy, astar, idastar };

export const CHAPTER_NAMES = /** @type {ChapterName[]} */ (Object.keys(CHAPTERS));
