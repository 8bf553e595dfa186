// The buttons under the board that the page and the element share.

import type { FirstWords } from "../../locales/index";
import type { Answers } from "../../model/answers";
import { redo, undo } from "../../model/game";
import type { Player } from "../../model/player";
import { h, setText } from "../../ui/dom";
import { block, button, iconButton } from "../../legacy/widgets";

/**
 * Solve, which becomes Pause and Play while the board is on an answer.
 * @param prepare It runs first, and may call the press off.
 */
export function createMainButton(
  t: FirstWords,
  answers: Answers,
  prepare: () => boolean | Promise<boolean> = () => true,
) {
  const { player, store } = answers;
  async function press(event: MouseEvent) {
    // The second half of a double click would pause what the first began.
    if (event.detail === 2 || !(await prepare())) return;
    if (player.isVeiled) player.unveil();
    if (player.isOnAnswer) player.toggle();
    else answers.solve();
  }
  const node = button(t.solve, press, { class: "primary" });
  return {
    node,
    /** @param showsAnswer Whether the answer's moves are in view. */
    update(showsAnswer: boolean = true) {
      const { solving } = answers;
      const plays = showsAnswer && player.isOnAnswer && !player.isVeiled;
      const isBusy = solving?.phase === "running" && !solving.settles;
      setText(node, plays ? (store.state.playing ? t.pause : t.play) : t.solve);
      block(
        node,
        (player.game.challenge && t.hiddenInChallenge) ||
          (isBusy && t.searching) ||
          (!plays && player.isSolved && t.alreadySolved),
      );
    },
  };
}

export function createUndoButtons(t: FirstWords, player: Player) {
  const back = iconButton("undo", t.undo, () => player.undo());
  const forward = iconButton("redo", t.redo, () => player.redo(), { class: "icon redo" });
  return {
    node: h("div", { class: "buttons" }, back, forward),
    update() {
      block(back, !undo(player.game) && t.nothingToUndo);
      block(forward, !redo(player.game) && t.nothingToRedo);
    },
  };
}
