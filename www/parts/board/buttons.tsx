// The buttons under the board that the page and the element share.

import "./buttons.css";
import { redo, undo } from "../../model/game";
import { Button, IconButton, useSession } from "../../ui";

interface MainButtonProps {
  /** It runs before anything else, and may call the press off. */
  prepare?(): Promise<boolean>;
  /** Whether the open answer is out of sight, so that there is nothing to play. */
  hidesAnswer?: boolean;
  blocked?: string | false;
}

/** Solve, which becomes Pause and Play while the board is on an answer. */
export function MainButton({ prepare, hidesAnswer, blocked }: MainButtonProps) {
  const { t, store, player, answers } = useSession();
  const plays = !hidesAnswer && player.isOnAnswer && !player.isVeiled;
  const isBusy = answers.solving?.phase === "running" && !answers.solving.settles;
  const obstacle =
    (player.game.challenge && t.hiddenInChallenge) ||
    (isBusy && t.searching) ||
    (!plays && player.isSolved && t.alreadySolved);

  async function press() {
    if (prepare && !(await prepare())) return;
    if (player.isVeiled) player.unveil();
    if (player.isOnAnswer) player.toggle();
    else answers.solve();
  }

  return (
    <Button class="primary" once blocked={blocked ?? obstacle} onClick={press}>
      {plays ? (store.state.playing ? t.pause : t.play) : t.solve}
    </Button>
  );
}

export function UndoButton() {
  const { t, player } = useSession();
  const blocked = !undo(player.game) && t.nothingToUndo;
  return <IconButton icon="undo" name={t.undo} blocked={blocked} onClick={() => player.undo()} />;
}

export function RedoButton() {
  const { t, player } = useSession();
  const blocked = !redo(player.game) && t.nothingToRedo;
  return <IconButton icon="redo" name={t.redo} blocked={blocked} onClick={() => player.redo()} />;
}

export function GiveUpButton() {
  const { t, player, answers } = useSession();
  function giveUp() {
    player.giveUp();
    answers.solveFrom();
  }
  return <Button onClick={giveUp}>{t.giveUp}</Button>;
}
