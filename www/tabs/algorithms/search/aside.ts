// Beside the picture: the counters, the lists and the pseudocode.

import type { Words } from "../../../locales/index";
import { createLists } from "../../../parts/lists/lists";
import { pseudocode, tieBreak } from "../../../trace/pseudocode";
import type { Frame, Replay } from "../../../trace/replay";
import { assign, fill, h, memo, setText } from "../../../ui/dom";

/** @param inspector It takes the pseudocode's place while a board is selected. */
export function createAside(t: Words, select: (node: number, byPointer: boolean) => void, inspector: HTMLElement) {
  const names = ["expanded", "generated", "stored"] as const;
  const values = names.map(() => h("dd"));
  const counters = h(
    "dl",
    { class: "counters" },
    names.map((name, index) => h("div", { title: t.countHelp[name] }, h("dt", {}, t.counts[name]), values[index])),
  );
  const place = h("div", { class: "contents" });
  const [code, ties] = [h("ol", { class: "code", "aria-label": t.pseudocode }), h("p", { class: "muted ties" })];

  const prepare = memo((replay: Replay) => {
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
    node: h(
      "div",
      { class: "aside stack" },
      counters,
      place,
      inspector,
      h("div", { class: "pseudocode stack tight" }, code, ties),
    ),
    /** @param line Of the pseudocode. */
    showProgress(replay: Replay, frame: Frame, line: string) {
      const [counts, { lines }] = [replay.counts(frame), prepare(replay)];
      for (const [index, name] of names.entries()) setText(values[index], t.number(counts[name]));
      const current = lines.find((item) => item.dataset.line === line);
      for (const item of lines) assign(item, { "aria-current": item === current ? "step" : null });
    },
    showLists: (replay: Replay, frame: Frame, kind: "open" | "closed", selected: number, isRacing: boolean) =>
      prepare(replay).lists.show(frame, kind, selected, isRacing),
  };
}
