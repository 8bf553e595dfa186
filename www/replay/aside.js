// Beside the picture: the counters, the front of each queue, and the pseudocode.

import { picture } from "../board/picture.js";
import { assign, fill, h, memo } from "../dom.js";
import { button } from "../widgets.js";

/** @import { Frame, Replay } from "./replay.js" */
/** @import { Words } from "../locales/index.js" */

const GLIMPSE_MILLIS = 200;

const INDENTS = { start: 0, pick: 0, take: 1, add: 2, drop: 2, finish: 0 };

/**
 * @param {Words} t
 * @param {Replay} replay
 * @param {number} node
 */
export function nodePicture(t, replay, node) {
  const position = replay.position(node);
  return picture(position, position.cells.map((tile) => tile || t.blank).join(" "));
}

/**
 * @param {Words} t
 * @param {(node: number) => void} select
 */
export function createAside(t, select) {
  const names = /** @type {const} */ (["expanded", "generated", "stored"]);
  const values = names.map(() => h("dd"));
  const counters = h(
    "dl",
    { class: "counters" },
    names.map((name, index) => h("div", { title: t.countHelp[name] }, h("dt", {}, t.counts[name]), values[index])),
  );
  const queues = h("div", { class: "stack tight" });
  const [code, ties] = [h("ol", { class: "code", "aria-label": t.pseudocode }), h("p", { class: "muted ties" })];

  let shownAt = 0;

  const writeCode = memo((/** @type {keyof Words["code"]} */ algorithm, /** @type {string} */ order) => {
    ties.textContent = `${t.ties[algorithm]} ${t.moveOrder(order)}`;
    const lines = Object.entries(t.code[algorithm]).map(([line, text]) => {
      const indent = INDENTS[/** @type {keyof typeof INDENTS} */ (line)];
      return h(
        "li",
        { "data-line": line, "--indent": "pick" in t.code[algorithm] ? indent : Math.max(indent - 1, 0) },
        text,
      );
    });
    fill(code, lines);
    return lines;
  });

  return {
    node: h("div", { class: "aside stack" }, counters, queues, h("div", { class: "stack tight" }, code, ties)),
    /**
     * @param {Replay} replay
     * @param {Frame} frame
     * @param {string} line
     * @param {string} order
     * @param {boolean} isRacing Whether steps go by too fast to read.
     */
    show(replay, frame, line, order, isRacing) {
      // Nobody could read it more often, and the picture needs the time.
      if (isRacing && performance.now() - shownAt < GLIMPSE_MILLIS) return;
      shownAt = performance.now();
      const counts = replay.counts(frame);
      for (const [index, name] of names.entries()) values[index].textContent = t.number(counts[name]);
      const isStack = replay.deepens || replay.algorithm === "dfs";
      const isLost = replay.trace.capped && frame.phase === "end";
      const rows = frame.trees.map(({ kept, queued, front }, side) => {
        if (kept.length === 0 || isLost) return null;
        const name = isStack ? t.stack : replay.algorithm === "bidirectional" ? t.queues[side] : t.queue;
        const boards = front.map((node) =>
          button(nodePicture(t, replay, node), () => select(node), { class: "thumb", tabindex: -1 }),
        );
        return h(
          "div",
          { class: `queue side-${side}` },
          h("p", {}, h("b", {}, name), " ", t.waiting(queued)),
          h("div", {}, boards),
        );
      });
      fill(queues, rows);
      for (const item of writeCode(/** @type {keyof Words["code"]} */ (replay.algorithm), order)) {
        assign(item, { "aria-current": item.dataset.line === line ? "step" : null });
      }
    },
  };
}
