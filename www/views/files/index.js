import { play } from "#rules";
import { picture } from "../../board/picture.js";
import { fill, h } from "../../dom.js";
import { explain } from "../../locales/index.js";
import { intendedGoal, takeBoard } from "../../shell/intake.js";
import { ask } from "../../solver/client.js";
import { Latest } from "../../solver/latest.js";
import { button, copyText, errorSlot } from "../../widgets.js";
import { openDialog } from "../dialog.js";
import { createWayRound } from "../way-round.js";

/** Larger boards are listed by their size, since a thumbnail of one cannot be read. */
const MOST_PICTURED_CELLS = 25;

/**
 * Lists the boards of a file or a paste, to pick one or solve them all.
 * @param {import("../../main.js").App} app
 * @param {ReturnType<typeof import("#rules").readBoards>} list
 */
export function openList(app, { entries, more }) {
  const { t } = app;
  const [work, error, wayRound, goal] = [new Latest(), errorSlot(), createWayRound(t), intendedGoal(app)];
  const answers = entries.map(() => h("span", { class: "answer" }));
  /** @type {string[]} One line for each entry, as the command prints them. */
  const lines = [];

  const items = entries.map((entry, index) => {
    if ("fault" in entry) return h("li", {}, h("p", { class: "error" }, explain(t, entry.fault)));
    const position = play(entry.board, "");
    const choose = () => {
      takeBoard(app, entry.board);
      dialog.close();
    };
    const face = position.cells.length <= MOST_PICTURED_CELLS ? picture(position, entry.board) : position.size;
    return h("li", {}, button([face, h("span", {}, t.onLine(entry.line)), answers[index]], choose));
  });

  async function solveAll() {
    const signal = work.restart();
    const stop = () => {
      work.cancel();
      offer();
    };
    fill(tools, button(t.cancel, stop)).querySelector("button")?.focus();
    error.show("");
    for (let index = lines.length; index < entries.length; index++) {
      const entry = entries[index];
      try {
        const result =
          "board" in entry ? await ask("solve", { board: entry.board, options: { goal } }, signal) : undefined;
        lines.push(result ? (result.moves ?? result.status) : "invalid");
        const failure = result?.reason ? t.stopped[result.reason] : t.unsolvable;
        fill(
          answers[index],
          result?.moves === undefined ? failure : [h("b", {}, t.moveCount(result.moves.length)), " ", result.moves],
        );
      } catch (/** @type {any} */ problem) {
        if (problem.code === "worker-failed") {
          error.show(explain(t, problem));
          break;
        }
        lines.push("invalid");
        fill(answers[index], explain(t, problem));
      }
    }
    offer();
  }

  function offer() {
    const text = `${lines.join("\n")}\n`;
    const copy = button(t.copyAnswers, async () =>
      (await copyText(text)) ? fill(copy, t.copied) : error.show(t.copyRefused("")),
    );
    const save = button(t.saveAnswers, () =>
      wayRound.save("eight-answers.txt", new Blob([text], { type: "text/plain" })),
    );
    fill(tools, lines.length < entries.length ? button(t.solveAll, solveAll, { class: "primary" }) : [copy, save])
      .querySelector("button")
      ?.focus();
  }

  const tools = h("div", { class: "buttons" });
  const help = h("p", { class: "muted" }, t.listHelp, more && ` ${t.listCut(entries.length)}`);
  const dialog = openDialog(app, t.listTitle(entries.length), [
    help,
    tools,
    error.node,
    wayRound.node,
    h("ol", { class: "board-list" }, items),
  ]);
  dialog.addEventListener("close", () => work.cancel());
  offer();
}
