// The chapters, and the two tracks that go through them.

import type { Link } from "../../../model/link";
import type { Chapter } from "../chapter";
import astar from "./astar";
import bfs from "./bfs";
import bidirectional from "./bidirectional";
import deepening from "./deepening";
import dfs from "./dfs";
import graph from "./graph";
import greedy from "./greedy";
import heuristics from "./heuristics";
import idastar from "./idastar";
import own from "./own";
import parity from "./parity";
import rank from "./rank";
import { problem, start } from "./start";
import table from "./table";

export type Track = Link["track"];

/** A link calls the opening of either track `start`. */
export type ChapterName = Link["chapter"] | "problem";

const COURSE = { start, graph, parity, bfs, dfs, deepening, bidirectional, greedy, astar, heuristics, idastar };
const CONTEST = { problem, parity, bfs, rank, bidirectional, table };

export const CHAPTERS: Record<ChapterName, Chapter> = { ...COURSE, ...CONTEST, own };

/** The chapters that Next goes through. */
export const TRACKS = {
  course: Object.keys(COURSE),
  contest: Object.keys(CONTEST),
} as Record<Track, ChapterName[]>;

export const otherTrack = (track: Track): Track => (track === "course" ? "contest" : "course");

/** The chapter that a link names. If the link's track does not have that chapter, the other track takes over. */
export function chapterIn({ track, chapter }: Pick<Link, "track" | "chapter">): { track: Track; name: ChapterName } {
  if (chapter === "start") return { track, name: TRACKS[track][0] };
  const isOnTrack = chapter === "own" || TRACKS[track].includes(chapter);
  return { track: isOnTrack ? track : otherTrack(track), name: chapter };
}

/** The keys of a link to a chapter. */
export const keysOf = (track: Track, name: ChapterName): Pick<Link, "track" | "chapter"> => ({
  track,
  chapter: name === "problem" ? "start" : name,
});

/** The chapter after this one or before it, if there is one. */
export const chapterBeside = (track: Track, name: ChapterName, direction: 1 | -1): ChapterName | undefined =>
  name === "own" ? undefined : TRACKS[track][TRACKS[track].indexOf(name) + direction];
