// A search tree as textbooks print it, as plain geometry for `tree-svg.tsx` and `latex.ts` to draw.
// Lengths are in cells of a board.

import type { Profile } from "#solver";
import type { Words } from "../locales";
import type { Cells } from "../trace/cells";
import { layOutWhole } from "../trace/layout";
import { shownValues } from "../trace/pseudocode";
import { type Frame, GOAL, KEPT, NONE, type Replay, SHORTER } from "../trace/replay";
import type { KeyItem } from "../ui/legend";

export interface Card {
  node: number;
  /** Its place across the tree. */
  slot: number;
  /** Its place down the tree. */
  level: number;
  position: Cells;
  look: "expanded" | "waiting" | "dropped";
  isBold: boolean;
  /** Its place in the order of expansion, or 0. */
  number: number;
  name: string;
  values: string;
  note: string;
  /** A class, for a tree that is shown on the page. */
  kind?: string;
}

export interface Link {
  from: number;
  to: number;
  letter: string;
  look: "plain" | "dashed" | "bold";
}

export type Tree = ReturnType<typeof arrange>;

/** More than this could not be read on a page, and would overflow TeX's memory. */
const MOST_NODES = 300;
const MOST_CELLS = 4800;

/** The room beside a board, for its number or its name. */
const MARGIN = 1.2;
/** The room under a board, for a line of text. */
const LINE = 0.8;
/** The room between two levels. */
const GAP = 1.7;

/** The most boards that a tree or a table may have. */
export const mostNodes = ({ start }: Replay) => Math.min(MOST_NODES, Math.floor(MOST_CELLS / start.cells.length));

/** The last step whose tree and table are within the limit. */
export function lastThatFits(replay: Replay) {
  let step = 0;
  const fits = ({ end, isPastCap }: Frame) => end <= mostNodes(replay) && !isPastCap;
  while (step < replay.last && fits(replay.frame(step + 1))) step++;
  return step;
}

/** Names the nodes that were kept A, B, C and so on, to AA and beyond. The others get an empty name. */
export function namesOf({ trace }: Replay, { end }: Frame) {
  const name = (index: number): string =>
    index < 0 ? "" : name(Math.floor(index / 26) - 1) + String.fromCharCode(65 + (index % 26));
  let kept = 0;
  return Array.from(trace.fate.subarray(0, end), (fate) => (fate === KEPT || fate === SHORTER ? name(kept++) : ""));
}

export const writeValues = (profile: Profile, values: Record<"g" | "h" | "f", number>) =>
  shownValues(profile)
    .map((letter) => `${letter}=${values[letter]}`)
    .join(" ");

/**
 * Gives each card the top left corner of its board, and each link its two ends.
 * @param isShown A card that is not shown still keeps its room.
 * @param widest The cards whose words must fit, if they are to grow longer.
 */
export function arrange(
  all: Card[],
  links: Link[],
  isShown: (card: Card) => boolean = () => true,
  widest: Card[] = all,
) {
  const { rows, columns } = all[0].position;
  const across = Math.max(columns + 2 * MARGIN, ...widest.map(({ values }) => 0.33 * values.length + 0.6));
  const down = rows + LINE + GAP;
  const levels = all.map(({ level }) => level);
  const slots = all.map(({ slot }) => slot);
  const left = Math.min(...slots);
  const top = Math.min(...levels);
  const cards = all.filter(isShown).map((card) => ({
    ...card,
    x: (card.slot - left + 0.5) * across - columns / 2,
    y: (card.level - top) * down + 0.3,
  }));

  const byNode = new Map(cards.map((card) => [card.node, card]));
  const edges = links.flatMap(({ from, to, letter, look }) => {
    const ends = [from, to].flatMap((node) => byNode.get(node) ?? []).sort((one, other) => one.y - other.y);
    if (ends.length < 2) return [];
    const [x1, x2] = ends.map(({ x }) => x + columns / 2);
    const y1 = ends[0].y + rows + LINE * (ends[0].note ? 1.9 : 1.1);
    const y2 = ends[1].y;
    // The letter stands beside the line, nearer the child, where its siblings have fanned out.
    const share = ends[1].node === to ? 0.65 : 0.35;
    const length = Math.hypot(x2 - x1, y2 - y1);
    const side = x2 < x1 - 0.01 ? -1 : 1;
    const label = {
      x: x1 + share * (x2 - x1) + (side * 0.42 * (y2 - y1)) / length,
      y: y1 + share * (y2 - y1) - (0.42 * Math.abs(x2 - x1)) / length,
    };
    return [{ x1, y1, x2, y2, letter, look, label }];
  });
  const height = (Math.max(...levels) - top) * down + rows + 2 * LINE + 0.6;
  return { cards, edges, rows, columns, width: (Math.max(...slots) - left + 1) * across, height };
}

/**
 * The tree as it is in one frame.
 * @param final A later frame of the same round. Its layout is used, so that no board moves between slides.
 */
export function treeAt(t: Words, replay: Replay, frame: Frame, final: Frame = frame): Tree {
  const { parent, direction, side, g, h, f, path } = replay.trace;
  const { roots } = replay.profile;
  const { lit } = frame;
  const names = namesOf(replay, final);
  const cards = layOutWhole(replay, final).map(({ node, level, slot }): Card => {
    const status = replay.status(node, frame);
    const reason = (t.dropped as Record<string, string | undefined>)[status];
    const isGoal =
      roots === "start" ? frame.phase === "end" && node === path.at(-1) : side[node] === GOAL && g[node] === 0;
    return {
      node,
      slot,
      level: roots === "goal" ? g[node] : level,
      position: replay.position(node),
      look: reason ? "dropped" : status === "expanded" ? "expanded" : "waiting",
      isBold: lit.includes(node),
      number: replay.number(node, frame),
      name: names[node],
      values: [writeValues(replay.profile, { g: g[node], h: h[node], f: f[node] }), reason].filter(Boolean).join(", "),
      note: isGoal ? t.goal : "",
    };
  });

  const links: Link[] = [];
  const isSolution = (one: number, other: number) =>
    lit.includes(one) && lit.includes(other) && Math.abs(lit.indexOf(one) - lit.indexOf(other)) === 1;
  for (const { node, look } of cards) {
    const from = parent[node];
    const twin = side[node] === GOAL ? replay.twin(node, frame) : NONE;
    const letter = "udlr"[direction[node]];
    links.push({
      from,
      to: node,
      letter,
      look: isSolution(from, node) ? "bold" : look === "dropped" ? "dashed" : "plain",
    });
    links.push({ from: twin, to: node, letter: "=", look: isSolution(twin, node) ? "bold" : "dashed" });
  }
  // The solution may cross from one branch of the goal's tree to another.
  for (const [index, to] of lit.slice(1).entries()) {
    const from = lit[index];
    if (side[from] === side[to] && parent[from] !== to && parent[to] !== from)
      links.push({ from, to, letter: "", look: "bold" });
  }
  const widest = frame === final ? cards : treeAt(t, replay, final).cards;
  return arrange(cards, links, ({ node }) => node < frame.end, widest);
}

export function treeKey(t: Words, { profile }: Replay, { cards }: Tree): KeyItem[] {
  const { treeKey: say } = t.saving;
  const sentences = [
    say.always,
    cards.some(({ look }) => look === "dropped") && say.dropped,
    cards.some(({ isBold }) => isBold) && say.bold,
    profile.roots === "both" && say.twoTrees,
    profile.frontier === "rounds" && say.rounds,
    say.values[profile.informed ? "both" : "g"],
  ];
  return [{ text: sentences.filter(Boolean).join(" ") }];
}
