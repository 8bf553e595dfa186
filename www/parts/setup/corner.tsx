import "./corner.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Position } from "#rules";
import { problemAt } from "../../model/problems";
import { Button, ErrorNote, IconButton, useApp } from "../../ui";
import { PlayerBoard } from "../board/board";
import { UndoButton } from "../board/buttons";
import { BoardFigure } from "../board/picture";
import { PuzzleFields } from "./fields";

/**
 * The head of a tab whose subject is not the board. The board and its goal sit small in a corner, and
 * the controls that change them open under it when they are asked for. The tab lays both out.
 * @param props.still It puts a still picture, or nothing, in place of the tiles to slide.
 */
export function PuzzleCorner({ still }: { still?: { start?: Position } }) {
  const { t, store, player, intake } = useApp();
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);

  // Once they are needed they stay open, or they would fold away from under the reader's hand.
  const isNeeded = intake.refusedField !== undefined;
  useLayoutEffect(() => {
    if (isNeeded) setOpen(true);
  }, [isNeeded, intake.attention.value]);

  async function toggle() {
    if (!isOpen || (await intake.settle())) setOpen(!isOpen);
  }

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || !isOpen) return;
    event.preventDefault();
    intake.discard("board");
    intake.discard("goal");
    opener.current?.focus();
    setOpen(false);
  }

  return (
    <>
      <section class="corner row top not-in-figure" aria-label={t.puzzle} onKeyDown={closeOnEscape}>
        {still ? still.start && <BoardFigure position={still.start} caption={t.start} /> : <PlayerBoard />}
        <BoardFigure position={player.survey.goal} caption={t.goal} />
        <div>
          <IconButton ref={opener} icon="edit" name={t.changePuzzle} aria-expanded={isOpen} onClick={toggle} />
          {!still && <UndoButton />}
        </div>
      </section>
      {isOpen && (
        <section
          class="card corner-controls stack tight not-in-figure"
          aria-label={t.changePuzzle}
          onKeyDown={closeOnEscape}
        >
          <PuzzleFields />
          <Button onClick={() => intake.shuffle("shuffle")}>{t.shuffle}</Button>
          <ErrorNote message={problemAt(t, store.state, "shuffle")} />
        </section>
      )}
    </>
  );
}
