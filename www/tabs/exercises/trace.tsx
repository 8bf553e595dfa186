import { play } from "#rules";
import type { Cause, TraceCheck, TracedNode } from "#solver";
import type { Card } from "../../export/tree";
import { arrange, writeValues } from "../../export/tree";
import { drawTree } from "../../export/tree-svg";
import type { App, View } from "../../legacy/adapter";
import { createChoices } from "../../legacy/choices";
import { assign, fill, h, memo } from "../../legacy/dom";
import { Latest } from "../../legacy/latest";
import { button, errorSlot, VERBATIM } from "../../legacy/widgets";
import type { Words } from "../../locales/index";
import { explain } from "../../locales/index";
import { LARGEST_INPUT, textOf } from "../../model/text-file";
import { ask } from "../../solver/client";
import { profileOf, searchFor } from "../../trace/algorithms";
import { tidy } from "../../trace/layout";
import { goesByValue, valueName } from "../../trace/pseudocode";
import { NONE } from "../../trace/replay";
import { verdictHeading } from "./verdict-heading";

/** Chromium takes a minute to select 30,000 lines of a text box, so a long list is held outside it. */
const MOST_SHOWN_LINES = 1500;

const linesOf = (text: string) => text.trim().split("\n").length;

/** Kept while the reader looks at another tab. */
let draft = "";

/** The student's tree, with the board that was taken and one that should have been. */
function drawFault(t: Words, { tree, isWholeTree, taken, waiting, steps, ruling, plan }: TraceCheck) {
  const nodes = new Map(tree.map((node) => [node.id, node]));
  const below = (holds: (parent: number) => boolean) =>
    tree.filter(({ parent }) => holds(parent ?? NONE)).map(({ id }) => id);
  const tops = below((parent) => !nodes.has(parent));
  const cards = tidy(tops, (id) => below((parent) => parent === id)).map(({ data: id, x, depth }) => {
    const node = nodes.get(id) as TracedNode;
    const role =
      id === taken?.id ? (ruling === "past-the-goal" ? "goal" : "wrong") : id === waiting?.id ? "right" : "none";
    return {
      node: id,
      slot: x,
      level: depth,
      position: play(node.board, ""),
      look: node.step ? "expanded" : "waiting",
      isBold: role !== "none",
      number: node.step ?? 0,
      name: "",
      values: writeValues(plan.profile, node),
      note: { goal: t.goal, wrong: t.trace.taken(steps + 1), right: t.trace.waits, none: "" }[role],
      kind: role === "wrong" || role === "right" ? role : undefined,
    } as Card;
  });
  const links = tree.map(({ id, parent, letter }) => ({
    from: parent ?? NONE,
    to: id,
    letter: letter ?? "",
    look: "plain" as const,
  }));
  const picture = drawTree(arrange(cards, links), "currentColor");
  const frame = { class: "marked-tree scroller", tabindex: 0, role: "img", "aria-label": t.trace.tree };
  return [
    h("div", frame, assign(picture, { "--width": `${picture.viewBox.baseVal.width}px` })),
    h("p", { class: "muted small" }, t.trace.tree, " ", !isWholeTree && t.trace.part),
  ];
}

function describe(t: Words, mark: TraceCheck) {
  const { correct, ruling, steps, board, taken, waiting, cause, line, plan, tree } = mark;
  const written = (node: TracedNode | null) =>
    !node ? "" : goesByValue(plan.profile) ? `${valueName(plan)[0]}\u00a0=\u00a0${node.f}` : t.trace.depth(node.g);
  const facts = {
    step: steps + 1,
    board: board ?? "",
    taken: written(taken),
    waiting: written(waiting),
    earlier: taken?.step ?? 0,
    length: mark.length,
  };
  const isUndecided = ruling === "unreadable" || ruling === "unproved";
  const place = line !== null && !isUndecided && t.trace.line(line, board === null);
  return [
    verdictHeading(t, correct, isUndecided),
    h("p", {}, t.trace.rulings[ruling](facts), " ", place),
    cause && h("p", {}, h("b", {}, explainCause(t, cause))),
    ...(correct || isUndecided || tree.length === 0 ? [] : drawFault(t, mark)),
  ];
}

/** The mistake that explains a list, or else the settings that accept it, as the page names them. */
function explainCause(t: Words, { slip, algorithm, heuristic, duplicates, goalTest }: Cause) {
  if (slip) return t.trace.cause(t.trace.slips[slip]);
  const { names, values } = t.rules;
  const settings = [
    algorithm && t.trace.setting(t.algorithm, t.searches[algorithm].name),
    heuristic && t.trace.setting(t.heuristic, t.heuristics[heuristic]),
    duplicates && t.trace.setting(names.duplicates, values.duplicates[duplicates]),
    goalTest && t.trace.setting(names.goalTest, values.goalTest[goalTest]),
  ];
  return t.trace.fits(settings.filter((setting) => setting !== null));
}

/** Check a search: the boards that a student's own program expanded. */
export function createTraceCheck(app: App): View {
  const { t, store, player } = app;
  const [work, choices, task] = [
    new Latest(),
    createChoices(app, ({ markable }) => markable),
    h("p", { class: "muted" }),
  ];
  const input = h("textarea", { ...VERBATIM, id: "trace-list", class: "trace-list", rows: 5, oninput: edited });
  const held = h("p", { role: "status" });
  const strict = h("input", { type: "checkbox", onchange: dropVerdict });
  const picker = h("input", { type: "file", hidden: true, onchange: () => open(picker.files?.[0]) });
  const [error, verdict] = [errorSlot(input), h("div", { class: "stack", role: "status" })];

  function dropVerdict() {
    work.cancel();
    fill(verdict);
    error.show("");
  }

  function edited() {
    draft = input.value;
    fill(held);
    dropVerdict();
  }

  function take(list: string) {
    const isLong = linesOf(list) > MOST_SHOWN_LINES;
    [draft, input.value] = [list, isLong ? "" : list];
    fill(held, isLong && t.trace.held(linesOf(list)));
    dropVerdict();
  }

  async function open(file: File | undefined) {
    if (!file) return;
    dropVerdict();
    try {
      take(await textOf(file));
      check();
    } catch (problem) {
      error.show(explain(t, problem));
    }
    // Or choosing the same file again, once it is mended, would be no change.
    picker.value = "";
  }

  async function check() {
    dropVerdict();
    const [{ board, goal }, list] = [player.game.puzzle, draft];
    if (!list.trim()) return error.show(t.trace.empty);
    if (new Blob([list]).size > LARGEST_INPUT) return error.show(explain(t, { code: "input-too-large" }));
    const options = searchFor(store.state, goal);
    const { rules, ties } = profileOf(options.algorithm);
    options.ties = strict.checked && rules.includes("ties") ? (options.ties ?? ties) : undefined;
    fill(verdict, h("p", { class: "belated" }, t.checking));
    try {
      fill(
        verdict,
        describe(t, await ask("checkTrace", { board, list, options, isOrdered: strict.checked }, work.restart())),
      );
      const [frame, fault] = [".marked-tree", ".marked-tree :is(.wrong, .right)"].map((part) =>
        verdict.querySelector(part),
      );
      if (frame && fault)
        frame.scrollLeft = fault.getBoundingClientRect().x - frame.getBoundingClientRect().x - frame.clientWidth / 3;
      verdict.scrollIntoView({ block: "nearest" });
    } catch (problem) {
      fill(verdict);
      error.show(explain(t, problem));
    }
  }

  const reset = memo((_subject: string) => {
    dropVerdict();
    const { board } = player.game.puzzle;
    task.textContent = t.trace.task(board, player.survey.goal.text);
    input.placeholder = `${board}\n…`;
  });
  const node = h(
    "section",
    { class: "card stack" },
    h("h2", {}, t.exercises.trace),
    task,
    choices.node,
    h("div", { class: "stack tight" }, h("label", { for: input.id }, t.trace.list), input, held, error.node),
    h("label", { class: "check" }, strict, t.trace.isStrict),
    h(
      "div",
      { class: "buttons" },
      button(t.check, check, { class: "primary" }),
      button(t.trace.file, () => picker.click()),
      picker,
    ),
    verdict,
  );
  input.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (linesOf(text) <= MOST_SHOWN_LINES) return;
    event.preventDefault();
    take(text);
  });
  // Anywhere else on the page, a dropped file is taken as puzzles.
  node.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    open(event.dataTransfer.files[0]);
  });
  take(draft);
  return {
    node,
    update(state) {
      if (!profileOf(state.algorithm).markable) return store.set({ algorithm: "astar" });
      choices.update(state);
      reset(JSON.stringify([state.game.puzzle.board, searchFor(state, player.goal)]));
    },
    close: () => work.cancel(),
  };
}
