// A search's tree, over its frontier as a row of boards.

import { CloseUp } from "../../../legacy/close-up";
import { spokenPicture } from "../../../legacy/picture";
import { narrate } from "../../../trace/narration";
import type { Frame, Replay } from "../../../trace/replay";
import { GOAL, NONE } from "../../../trace/replay";
import { assign, fill, h } from "../../../ui/dom";
import { MOST_TREE_NODES } from "../chapter";
import type { Line } from "../moments";
import type { Context } from "./index";

/** More than would fit on the widest screen. */
const MOST_WAITING = 16;

export function createTree({ t, say }: Context) {
  const closeUp = new CloseUp(t, () => {}, MOST_TREE_NODES);
  // Here the tree is only looked at. The Search tab is where it is explored.
  closeUp.canvas.inert = true;
  const [drawing, queues] = [
    h("div", { class: "drawing", role: "img" }, closeUp.canvas),
    h("div", { class: "queues" }),
  ];

  function queueOf(replay: Replay, frame: Frame, side: number, isRacing: boolean) {
    // Breadth-first search stops on finding the goal, and so never takes it from the queue.
    const isQueue = replay.profile.frontier === "queue";
    const [{ trace, profile }, waiting] = [
      replay,
      replay.open(isQueue ? { ...frame, step: Math.min(frame.step, replay.expansions) } : frame, side),
    ];
    const value = profile.evaluation === "h" ? "h" : "f";
    const boards = Array.from(waiting.subarray(0, isRacing ? 0 : MOST_WAITING), (node) =>
      h(
        "li",
        {},
        spokenPicture(t, replay.position(node)),
        isQueue ? t.moveCount(trace.g[node]) : `${value} = ${trace[value][node]}`,
      ),
    );
    const name = profile.roots === "both" ? [t.start, t.goal][side] : say.figures.frontier;
    const order = isQueue ? say.figures.oldestFirst : say.figures.lowestFirst(value);
    const head = h(
      "ul",
      { class: "legend", "data-roots": side === GOAL && "goal" },
      h(
        "li",
        {},
        h("i", { class: "frontier" }),
        h("b", {}, say.figures.counted(name, waiting.length)),
        profile.roots !== "both" && h("span", { class: "order-note" }, order),
      ),
      profile.roots !== "both" &&
        h("li", {}, h("i", { class: "expanded" }), say.figures.expanded(replay.counts(frame).expanded)),
    );
    return h("div", { class: `queue side-${side}` }, head, h("ol", { "aria-label": name }, boards));
  }

  const node = h("div", { class: "search-tree" }, drawing, queues);
  return {
    node,
    show({ replay, frame, line }: { replay: Replay; frame: Frame; line?: Line }, isRacing: boolean) {
      const { frontier } = replay.profile;
      assign(node, { "data-queues": frontier !== "rounds" });
      closeUp.show(replay, frame, NONE, !isRacing, line !== undefined);
      if (!isRacing) {
        const story = frame.step > 0 ? narrate(t, replay, frame, undefined).sentence : "";
        assign(drawing, { "aria-label": `${say.figures.tree(frame.end - frame.first)} ${story}` });
      }
      if (frontier === "rounds") {
        const held = say.figures.heldSoFar(replay.counts(frame).stored);
        fill(
          queues,
          h(
            "p",
            { class: "caption" },
            h("b", {}, t.bound(replay.bound(frame) ?? 0, true, frame.round + 1)),

            held,
          ),
        );
      } else {
        fill(
          queues,
          replay.sides.map((side) => queueOf(replay, frame, side, isRacing)),
        );
      }
    },
    close: () => closeUp.close(),
  };
}
