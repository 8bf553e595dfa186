import { play } from "#rules";
import type { App, View } from "../../legacy/adapter";
import { fill, h, memo } from "../../legacy/dom";
import { Latest } from "../../legacy/latest";
import { button, errorSlot, onEnter, VERBATIM } from "../../legacy/widgets";
import { explain } from "../../locales/index";
import { ask } from "../../solver/client";
import { puzzleFigures } from "./puzzle-figures";
import { verdictHeading } from "./verdict-heading";

/** Seconds to look for a shorter answer on a large board. */
const TIME_LIMIT = 5;

/** The most letters that are shown back. */
const MOST_SHOWN = 300;

/** Kept while the reader looks at another tab. */
let draft = "";
let checked = "";

/** Check an answer. */
export function createCheck({ t, player }: App): View {
  const work = new Latest();
  const input = h("textarea", { ...VERBATIM, id: "answer", rows: 3, placeholder: t.answerExample }, draft);
  const [error, verdict, task] = [
    errorSlot(input),
    h("div", { class: "stack", role: "status" }),
    h("div", { class: "brief" }),
  ];

  async function check() {
    const { board, goal } = player.game.puzzle;
    dropVerdict();
    // No moves at all is only an answer for a board that is solved already.
    if (!input.value.trim() && board !== player.survey.goal.text) return error.show(t.emptyAnswer);
    checked = [board, player.survey.goal.text, input.value].join();
    fill(verdict, h("p", { class: "belated" }, t.checking));
    try {
      const mark = await ask(
        "check",
        { board, answer: input.value, options: { goal, timeLimit: TIME_LIMIT } },
        work.restart(),
      );
      const { moves, firstIllegal, firstWasted, correct } = mark;
      const length = mark.statedLength ?? moves.length;
      const isMisread = ["opposite-letters", "backwards", "from-goal"].includes(mark.verdict);
      const astray = isMisread ? null : firstWasted;
      const letters = [...moves.slice(0, MOST_SHOWN)].map((letter, index) =>
        h("span", { "data-wasted": !isMisread && (index + 1 === astray || index + 1 === firstIllegal) }, letter),
      );
      const legal = moves.slice(0, firstIllegal ? firstIllegal - 1 : undefined);
      const watch = () => player.load(board, { moves: legal }, { view: "solve", playing: true });
      fill(
        verdict,
        verdictHeading(t, correct, mark.verdict === "unproved"),
        h(
          "p",
          {},
          t.verdicts[mark.verdict](length, mark.shortestLength ?? mark.shorterLength ?? 0, firstIllegal ?? 0),
          astray !== null && ` ${t.firstWasted(astray)}`,
        ),
        moves && h("div", { class: "strip", "aria-hidden": true }, letters, moves.length > MOST_SHOWN && "…"),
        legal && h("div", {}, button(t.watchIt, watch)),
      );
    } catch (problem) {
      fill(verdict);
      error.show(explain(t, problem));
    }
  }

  function dropVerdict() {
    work.cancel();
    fill(verdict);
    error.show("");
  }

  input.addEventListener("input", () => {
    draft = input.value;
    dropVerdict();
  });
  onEnter(input, check);
  const reset = memo((board: string, goal: string) => {
    dropVerdict();
    fill(task, h("p", { class: "muted" }, t.checkTask(board, goal)), puzzleFigures(t, play(board, ""), play(goal, "")));
    if (checked === [board, goal, draft].join()) check();
  });
  const field = h("div", { class: "stack tight" }, h("label", { for: "answer" }, t.yourAnswer), input, error.node);
  return {
    node: h(
      "section",
      { class: "card stack" },
      h("h2", {}, t.exercises.check),
      task,
      field,
      h("div", {}, button(t.check, check, { class: "primary" })),
      verdict,
    ),
    // The question is the puzzle's start, so that the tiles can be slid to work it out.
    update: () => reset(player.game.puzzle.board, player.survey.goal.text),
    close: () => work.cancel(),
  };
}
