// The two halves of a bidirectional search's path, and how they are joined.

import { spokenPicture } from "../../../legacy/picture";
import type { Replay } from "../../../trace/replay";
import { NONE } from "../../../trace/replay";
import { fill, h } from "../../../ui/dom";
import type { Context } from "./index";
import { letterRow } from "./letters";

/** The moves from a node back to its root, last first. */
function climb({ trace: { parent, direction } }: Replay, node: number) {
  const directions = [];
  for (let above = node; parent[above] !== NONE; above = parent[above]) directions.push(direction[above]);
  return directions;
}

const spell = (directions: number[], letters: string) => directions.map((direction) => letters[direction]).join("");

export function createHalves({ t, say }: Context) {
  const node = h("div", { class: "halves" });
  return {
    node,
    show({ replay, meeting, joined }: { replay: Replay; meeting: number[]; joined?: number }) {
      const [near, far] = meeting.map((end) => climb(replay, end));
      const [forward, backward] = [near, far].map((half) => spell(half.toReversed(), "udlr"));
      const { path } = replay.trace;
      const stop = (board: number, name: string, kind: string): HTMLElement =>
        h("figure", { class: kind }, spokenPicture(t, replay.position(board)), h("figcaption", {}, name));
      const arrow = (moves: number, kind: string): HTMLElement =>
        h("p", { class: `arrow ${kind}` }, t.moveCount(moves));
      const line: (name: string, ...rows: HTMLElement[]) => HTMLElement = (name, ...rows) =>
        h("div", {}, h("dt", {}, name), h("dd", {}, rows));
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
