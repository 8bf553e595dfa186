import { limits, play } from "#rules";
import type { Audit, Valued } from "#solver";
import type { App, View } from "../../legacy/adapter";
import { axes, createChart, label, polyline } from "../../legacy/chart";
import { fill, h, memo, svg } from "../../legacy/dom";
import { Latest } from "../../legacy/latest";
import { picture } from "../../legacy/picture";
import { button, errorSlot } from "../../legacy/widgets";
import type { Words } from "../../locales/index";
import { explain } from "../../locales/index";
import { tabledGoal } from "../../model/tabled-goal";
import { ask } from "../../solver/client";
import { createEditor } from "./editor";
import { CodeFailure, evaluate, TIME_LIMIT } from "./sandbox";

/** The heuristic's range and mean at each true distance. */
function plot(t: Words, ranges: Audit["byDistance"]) {
  return createChart(
    t.plotTitle,
    ({ width, height, em }) => {
      const box = { left: 3.2 * em, right: width - em, bottom: height - 3.2 * em, em };
      const deepest = ranges.length - 1;
      // Wild values are pinned to the edge, so that the line of truth stays readable.
      const ceiling =
        Math.ceil(Math.min(Math.max(deepest, ...ranges.map(([, , highest]) => highest)), 4 * deepest) / 10) * 10;
      const x = (distance: number) => box.left + (distance / deepest) * (box.right - box.left);
      const y = (value: number) => box.bottom - (Math.max(0, Math.min(value, ceiling)) / ceiling) * (box.bottom - em);
      const line = (which: 0 | 1 | 2) => ranges.map((range, distance) => [x(distance), y(range[which])]);
      const ticks = (most: number, every: number) =>
        Array.from({ length: Math.floor(most / every) + 1 }, (_, index) => index * every);
      return [
        ...axes(
          box,
          ticks(deepest, 5).map((tick) => [x(tick), tick]),
          ticks(ceiling, ceiling > 60 ? 20 : 10).map((tick) => [y(tick), tick]),
          t.trueDistance,
        ),
        svg("path", { class: "start light", d: `${polyline([...line(0), ...line(2).reverse()])}Z` }),
        svg("path", { class: "series series-4", d: polyline(line(1)) }),
        svg("path", {
          class: "series series-0",
          d: polyline([
            [x(0), y(0)],
            [x(deepest), y(deepest)],
          ]),
        }),
        label(x(deepest * 0.75) - em, y(deepest * 0.75) - em, t.perfectLine, "end", "ink"),
      ];
    },
    "plot",
  ).node;
}

/** Test your heuristic. */
export function createHeuristic({ t, player }: App): View {
  const work = new Latest();
  let tested: { code: string; audit: Audit } | undefined;
  const editor = createEditor(t, showReport);
  const [error, report, sizeNote] = [
    errorSlot(editor.field),
    h("div", { class: "stack", role: "status" }),
    h("p", {}, t.auditUsesEight),
  ];

  const show = ({ board, value, distance }: Valued) =>
    h("figure", {}, picture(play(board, ""), board), h("figcaption", {}, t.valued(value, distance)));

  function examplesOf({ overestimated, inconsistent }: Audit) {
    const drops = inconsistent.map(([before, after]) => h("div", { class: "buttons" }, show(before), "→", show(after)));
    return [overestimated.map(show), drops].map(
      (figures) => figures.length > 0 && h("div", { class: "examples" }, figures),
    );
  }

  function describe(audit: Audit) {
    const [{ boards, overestimates, inconsistencies }, [over, drops]] = [audit, examplesOf(audit)];
    const isFaultAtGoal = !audit.consistent && inconsistencies === 0;
    const consistency = isFaultAtGoal ? t.notZeroAtGoal(audit.atGoal) : t.consistent(inconsistencies);
    return [
      h("h3", { class: overestimates ? "wrong" : "right" }, t.admissible(overestimates, boards)),
      over,
      h("h3", { class: audit.consistent ? "right" : "wrong" }, consistency),
      drops,
      h("p", {}, t.effort(audit.effort, audit.manhattanEffort)),
      h("h3", {}, t.plotTitle),
      plot(t, audit.byDistance),
      h("p", { class: "muted small" }, t.plotNote),
    ];
  }

  /** A verdict goes with an edit. Its examples stay, since they are what the student is working from. */
  function showReport() {
    work.cancel();
    error.show("");
    if (!tested) return void fill(report);
    if (tested.code === editor.field.value) return void fill(report, describe(tested.audit));
    const examples = examplesOf(tested.audit);
    fill(report, h("p", { class: "muted" }, t.reportOutdated, " ", examples.some(Boolean) && t.oldExamples), examples);
  }

  function explainFailure({ kind, text, board, line }: CodeFailure, code: string) {
    const lines = code.trimEnd().split("\n").length;
    // Code that is cut short fails in the line that the sandbox puts after it.
    if (kind === "syntax" && line > lines) return t.codeUnfinished(lines);
    const words = t.codeFailures[kind](text, board, TIME_LIMIT);
    return line > 0 && line <= lines ? t.atCodeLine(line, words) : words;
  }

  async function test() {
    const goal = tabledGoal(player);
    const code = editor.field.value;
    reset();
    const signal = work.restart();
    fill(
      report,
      h("progress", { "aria-label": t.testing }),
      h("div", { class: "buttons" }, t.testing, button(t.cancel, reset)),
    );
    try {
      const cells = await ask("allBoards", { goal: goal.text }, signal);
      const values = await evaluate(code, { cells, goal: goal.cells, columns: goal.columns }, signal);
      tested = { code, audit: await ask("audit", { goal: goal.text, values }, signal) };
      showReport();
    } catch (problem) {
      fill(report);
      error.show(problem instanceof CodeFailure ? explainFailure(problem, code) : explain(t, problem));
    }
  }

  function reset() {
    tested = undefined;
    showReport();
    sizeNote.hidden = player.position.cells.length <= limits().tableCells;
  }
  const resetOnChange = memo((_goal: string) => reset());

  const caption = h("label", { for: editor.field.id }, t.yourCode);
  const field = h("div", { class: "stack tight" }, caption, editor.conflict, editor.field, error.node);
  return {
    node: h(
      "section",
      { class: "card stack" },
      h("h2", {}, t.exercises.heuristic),
      h("p", { class: "muted" }, t.heuristicHelp(TIME_LIMIT)),
      sizeNote,
      field,
      h("div", {}, button(t.test, test, { class: "primary" })),
      report,
    ),
    update: () => resetOnChange(player.survey.goal.text),
    close() {
      work.cancel();
      editor.close();
    },
  };
}
