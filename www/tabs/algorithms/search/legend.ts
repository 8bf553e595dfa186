// The key to each of the three scales.

import type { Link } from "#rules";
import type { Words } from "../../../locales/index";
import { keyItems } from "../../../legacy/key";
import { formula } from "../../../trace/pseudocode";
import type { Replay } from "../../../trace/replay";
import { CUT_OFF, SEEN } from "../../../trace/replay";
import { assign, fill, h, memo } from "../../../ui/dom";

/** What the chart and the map call the stored boards that have left the frontier. */
export const nameOfDone = (t: Words, { profile }: Replay) =>
  t.legend[profile.frontier === "beam" ? "done" : "expanded"];

export function createLegend(t: Words) {
  const node = h("ul", { class: "legend" });
  const item = (kind: string, words: string, sign?: string): HTMLElement =>
    h("li", {}, h("i", { class: kind }, sign), words);

  function treeItems(replay: Replay) {
    const [{ fate, plan }, { frontier, informed }] = [replay.trace, replay.profile];
    const marks: (keyof typeof t.legend)[] = ["current", "frontier", "expanded"];
    if (fate.includes(SEEN)) marks.push("seen");
    if (fate.includes(CUT_OFF) || replay.bound(replay.frame(0)) !== undefined || frontier === "beam")
      marks.push(replay.dropped);
    marks.push("path");
    const sum = formula(plan);
    const notes = [
      t.folded,
      t.letters[informed ? "both" : "g"],
      informed && sum.length > 1 && `${sum} = f`,
      informed && t.working.invitation,
    ];
    const finePrint = [
      item("order", t.orderExpanded, "1"),
      item("arrow", t.blankGoes, "→"),
      ...notes.flatMap((note) => (note ? [h("li", {}, note)] : [])),
    ];
    return [
      ...marks.map((mark) => item(mark, t.legend[mark])),
      ...finePrint.map((line) => assign(line, { class: "fine-print" })),
    ];
  }

  const show = memo((replay: Replay, scale: Link["scale"]) => {
    const { roots } = replay.profile;
    assign(node, { "data-sides": roots === "start" ? null : roots });
    if (scale === "close") return fill(node, treeItems(replay));
    const done = nameOfDone(t, replay);
    if (scale === "far") return fill(node, item("bar-frontier", t.legend.frontier), item("bar-expanded", done));
    const rest = keyItems(t, ["frontier", "current", "ways", "found"]);
    return fill(node, keyItems(t, ["cloud"]), item("key-expanded", done), rest);
  });
  return { node, show };
}
