// The board that the reader has selected: its values, and how its h is worked out.

import type { Heuristic, Working } from "#solver";
import type { App } from "../../../app/main";
import type { Words } from "../../../locales/index";
import { explain } from "../../../locales/index";
import { spokenPicture } from "../../../legacy/picture";
import { ask } from "../../../solver/client";
import { Latest } from "../../../legacy/latest";
import { textOf } from "../../../trace/cells";
import { shownValues } from "../../../trace/pseudocode";
import type { Frame, Replay } from "../../../trace/replay";
import { GOAL, NONE } from "../../../trace/replay";
import { assign, fill, h, memo } from "../../../ui/dom";
import { button, iconButton } from "../../../legacy/widgets";

/** One part of an estimate. Its tone colours both it and its tiles on the board. */
export type Term = { tiles: number[]; cost: number; tone: number; name?: string };

function termsOf(t: Words, cells: number[], { costs, conflicts, groups }: Working): Term[] {
  if (groups.length > 0) return groups.map((group, tone) => ({ ...group, tone }));
  return [
    ...cells.map((tile, cell) => ({ tiles: [tile], cost: costs[cell], tone: 0 })).filter(({ cost }) => cost > 0),
    ...conflicts.map((line) => ({ ...line, tone: 1, name: line.isRow ? t.working.row : t.working.column })),
  ];
}

export function createInspector({ t }: App, close: () => void, load: (board: string) => void) {
  const [node, work] = [h("div", { class: "inspector" }), new Latest()];

  function showWorking(board: SVGSVGElement, cells: number[], heuristic: Heuristic, working: Working) {
    const terms = termsOf(t, cells, working);
    const [tiles, faces] = [cells.filter(Boolean), board.querySelectorAll("rect.face")];
    for (const { tiles: members, tone } of terms) {
      for (const tile of members) assign(faces[tiles.indexOf(tile)] as SVGElement, { "data-tone": tone });
    }
    const parts = terms.map(({ tiles: members, cost, tone, name }, index) =>
      h(
        "li",
        {},
        h("span", { "data-tone": tone }, [...members, name].filter(Boolean).join(" ")),
        h("b", {}, index > 0 ? ` +${cost}` : ` ${cost}`),
      ),
    );
    const total = h("li", {}, h("b", {}, terms.length > 0 ? `= ${working.h}` : "h = 0"));
    return [h("p", { class: "muted" }, t.working.ways[heuristic]), h("ul", { class: "terms" }, parts, total)];
  }

  const show = memo((replay: Replay, frame: Frame, selected: number) => {
    const signal = work.restart();
    if (selected === NONE) return fill(node);
    const { g, side, result, plan } = replay.trace;
    const position = replay.position(selected);
    const [{ cells }, text] = [position, textOf(position)];
    const fromGoal = side[selected] === GOAL;
    const values = plan.profile.evaluation ? shownValues(plan.profile) : [];
    const status = t.legend[replay.status(selected, frame)];
    const facts = t.inspect(replay.number(selected, frame), status, g[selected], fromGoal);
    const [board, working] = [spokenPicture(t, position), h("div", { class: "working-out" })];
    const take = button(t.loadBoard, () => load(text));

    const { heuristic } = result;
    if (heuristic) {
      const request = { heuristic, board: text, goal: fromGoal ? replay.start.text : plan.goal };
      ask("working", request, signal).then(
        (terms) =>
          fill(working, fromGoal && h("p", {}, t.working.fromGoal), showWorking(board, cells, heuristic, terms)),
        (fault) => fill(working, h("p", { class: "error" }, explain(t, fault))),
      );
    }
    const about = h(
      "div",
      { role: "status" },
      h("p", {}, facts),
      h("p", {}, h("b", {}, values.map((value) => `${value}\u00a0=\u00a0${replay.trace[value][selected]}`).join(", "))),
    );
    return fill(node, board, about, iconButton("close", t.close, close), working, take);
  });

  return { node, show, close: () => work.cancel() };
}
