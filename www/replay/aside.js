// Beside the picture: the counters, the lists and the pseudocode.

import { assign, fill, h, memo } from "../dom.js";
import { createLists } from "./lists.js";
import { pseudocode, tieBreak } from "./pseudocode.js";

/** @import { Frame, Replay } from "./replay.js" */
/** @import { Words } from "../locales/index.js" */

const GLIMPSE_MILLIS = 200;

/**
 * @param {Words} t
 * @param {(node: number, byPointer: boolean) => void} select
 */
export function createAside(t, select) {
  const names = /** @type {const} */ (["expanded", "generated", "stored"]);
  const values = names.map(() => h("dd"));
  const counters = h(
    "dl",
    { class: "counters" },
    names.map((name, index) => h("div", { title: t.countHelp[name] }, h("dt", {}, t.counts[name]), values[index])),
  );
  const place = h("div", { class: "contents" });
  const [code, ties] = [h("ol", { class: "code", "aria-label": t.pseudocode }), h("p", { class: "muted ties" })];

  let shownAt = 0;

  const prepare = memo((/** @type {Replay} */ replay) => {
    const { plan } = replay.trace;
    const lists = createLists(t, replay, select);
    const lines = pseudocode(t, plan).map(({ line, indent, text }) =>
      h("li", { "data-line": line, "--indent": indent }, text),
    );
    fill(place, lists.node);
    fill(code, lines);
    ties.textContent = `${tieBreak(t, plan)} ${t.moveOrder(plan.order, plan.rules.countUndo)}`;
    return { lists, lines };
  });

  return {
    node: h("div", { class: "aside stack" }, counters, place, h("div", { class: "stack tight" }, code, ties)),
    /**
     * @param {Replay} replay
     * @param {Frame} frame
     * @param {{ line: string, selected: number, isRacing: boolean }} now It races when steps go by too fast to read.
     */
    show(replay, frame, { line, selected, isRacing }) {
      // Nobody could read it more often, and the picture needs the time.
      if (isRacing && performance.now() - shownAt < GLIMPSE_MILLIS) return;
      shownAt = performance.now();
      const [counts, { lists, lines }] = [replay.counts(frame), prepare(replay)];
      for (const [index, name] of names.entries()) values[index].textContent = t.number(counts[name]);
      lists.show(frame, selected);
      const current = lines.find((item) => item.dataset.line === line);
      for (const item of lines) assign(item, { "aria-current": item === current ? "step" : null });
    },
  };
}
