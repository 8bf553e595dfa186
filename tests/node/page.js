// The page's model without a page. The rules and the reader are the real ones, and a search is a fake that a test steers.

import { readFileSync } from "node:fs";
import { initSync as initMarking } from "#marking";
import { initSync as initRules } from "#rules";
import { initSync as initSolver } from "#solver";
import t from "../../www/locales/en/first-screen";
import { Answers } from "../../www/model/answers";
import { newGame } from "../../www/model/game";
import { Intake } from "../../www/model/intake";
import { Player } from "../../www/model/player";
import { Store } from "../../www/model/store";
import { tell } from "../../www/model/story";
import { TASKS } from "../../www/solver/tasks";

initMarking({ module: readFileSync("dist/eight-marking_bg.wasm") });
initRules({ module: readFileSync("dist/eight-rules_bg.wasm") });
initSolver({ module: readFileSync("dist/eight-solver_bg.wasm") });

/** Lets every promise that is ready go on. */
export const idle = () => new Promise(setImmediate);

/** Answers as the worker would, and rejects with a bare fault as it does. */
export async function ask(task, request) {
  try {
    return await TASKS[task](request, { signal: new AbortController().signal });
  } catch (error) {
    throw error.fault ?? error;
  }
}

/** `searches` lists each search that was started, with the means to report its progress and to end it. */
export function openPage(keys = {}, askWorker = ask) {
  const store = new Store({ game: newGame({ board: "413x25786", goal: "last", ...keys }) });
  const player = new Player(store);
  const searches = [];
  const answers = new Answers(
    player,
    (board, wish, signal, report) =>
      new Promise((finish, fail) => searches.push({ board, wish, signal, report, finish, fail })),
  );
  return {
    store,
    player,
    answers,
    searches,
    intake: new Intake(store, player, askWorker),
    title: () => tell(t, answers).title,
    /** Slides these tiles by hand, in turn. */
    tap(...tiles) {
      for (const tile of tiles) player.slide(player.slides[player.position.cells.indexOf(tile)]);
    },
  };
}
