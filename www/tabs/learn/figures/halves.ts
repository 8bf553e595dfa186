// The two halves of a bidirectional search's path, and how they are joined.

import { spokenPicture } from "../../../parts/board/picture";
import { NONE } from "../../../trace/replay";
import { fill, h } from "../../../ui/dom";
import { letterRow } from "./letters";

/** @import { Replay } from "../../../trace/replay" */

/**
 * The moves from a node back to its root, last first.
 * @param {Replay} replay
 * @param {number} node
 */
function climb({ trace: { parent, direction } }, node) {
  const directions = [];
  for (let above = node; parent[above] !== NONE; above = parent[above]) directions.push(direction[above]);
  return directions;
}

/** @type {(directions: number[], letters: string) => string} */
const spell = (directions, letters) => directions.map((direction) => letters[direction]).join("");

/** @param {import("./index").Context} context */
export function createHalves({ t, say }) {
  const node = h("div", { class: "halves" });
  return {
    node,
    /** @param {{ replay: Replay, meeting: number[], joined?: number }} picture */
    show({ replay, meeting, joined }) {
      const [near, far] = meeting.map((end) => climb(replay, end));
      const [forward, backward] = [near, far].map((half) => spell(half.toReversed(), "udlr"));
      const { path } = replay.trace;
      /** @type {(board: number, name: string, kind: string) => HTMLElement} */
      const stop = (board, name, kind) =>
        h("figure", { class: kind }, spokenPicture(t, replay.position(board)), h("figcaption", {}, name));
      /** @type {(moves: number, kind: string) => HTMLElement} */
      const arrow = (moves, kind) => h("p", { class: `arrow ${kind}` }, t.moveCount(moves));
      /** @type {(name: string, ...rows: HTMLElement[]) => HTMLElement} */
      const line = (name, ...rows) => h("div", {}, h("dt", {}, name), h("dd", {}, rows));
      const left = far.length - (joined ?? 0);
      fill(
        node,
        h(
          "div",
          { class: "stops" },
          stop(path[0], t.start, "from-start"),
          arrow(near.length, "from-start"),
          stop(meeting[0], say.figures.meeting, ""),
          arrow(far.length, "from-goal"),
          stop(path[path.length - 1], t.goal, "from-goal"),
        ),
        h(
          "dl",
          {},
          line(say.figures.fromStart, letterRow(forward, "start")),
          line(say.figures.fromGoal, letterRow(backward, "goal", left)),
          h(
            "div",
            { class: joined === undefined && "unsaid" },
            h("dt", {}, say.figures.joined),
            h("dd", {}, letterRow(forward, "start"), letterRow(spell(far, "durl"), "goal", joined)),
          ),
        ),
      );
    },
  };
}
