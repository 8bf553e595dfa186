// Times a game from its first move to its last, and hands it to the records. Nothing is shown meanwhile.

import { keptSignal } from "../model/kept";
import type { App } from "../ui";

const IDLE = { puzzle: "", millis: 0 };

export function timeGames({ player, answers }: App) {
  const clock = keptSignal("eight-clock", IDLE);
  let lastReading = performance.now();
  let wasHidden = document.hidden;

  /** Adds the time since the last reading, unless the page was hidden for it. */
  function takeReading() {
    const now = performance.now();
    if (!wasHidden) clock.value = { ...clock.value, millis: clock.value.millis + now - lastReading };
    lastReading = now;
    wasHidden = document.hidden;
  }
  document.addEventListener("visibilitychange", takeReading);

  player.onSlide = (before) => {
    const { game, isSolved, puzzleName: puzzle } = player;
    takeReading();
    // Undoing every move does not start the clock again.
    if (before.path.at === 0 && clock.value.puzzle !== puzzle) clock.value = { puzzle, millis: 0 };
    if (!isSolved || game.puzzle.entered) return;
    const millis = clock.value.puzzle === puzzle ? Math.round(clock.value.millis) : undefined;
    clock.value = IDLE;
    // If the script cannot be downloaded, the card that ends the game says so.
    import("../model/wins").then(({ keepWin }) => keepWin(answers, game, millis)).catch(() => {});
  };
}
