// Numbered tiles: filling them in, or checking those that were read from a photo.

import { useState } from "preact/hooks";
import { allowTopNumber, emptyFilling, type Filling, hasTopNumber, isComplete } from "../../model/filling";
import { Button, Checkbox, ErrorNote, useApp } from "../../ui";
import { Accept } from "./accept";
import { GapQuestion, GoalScreen } from "./goal";
import { FillIn } from "./keypad";
import { type DraftProps, Screen } from "./screen";

export function NumbersScreen({ draft, onChange, onBack, photoTools }: DraftProps) {
  const { t } = useApp();
  const [isOnGoal, setOnGoal] = useState(false);
  const { board, doubtful, straight } = draft;
  const { rows, columns } = board;

  function setBoard(next: Filling) {
    // A cell is no longer in doubt once it has changed, or the user has been to it and moved on.
    const isLeft = (cell: number) => cell === board.cursor && cell !== next.cursor;
    const isUntouched = (cell: number) => next.cells[cell] === board.cells[cell] && !isLeft(cell);
    onChange({ ...draft, board: next, doubtful: doubtful.filter(isUntouched) });
  }

  function instruction() {
    if (board.cursor !== null) return board.cells.includes(null) ? t.entry.fillIn : t.entry.correctCell;
    if (!straight) return draft.isCorrection ? t.entry.correctTiles : t.entry.checkTiles;
    // This many doubts usually mean that the corners are round something else.
    return doubtful.length > board.cells.length / 3 ? t.entry.manyDoubts : t.entry.checkReading(doubtful.length);
  }

  if (isOnGoal) return <GoalScreen draft={draft} onChange={onChange} onBack={() => setOnGoal(false)} />;
  return (
    <Screen instruction={instruction()} onBack={onBack} footer={isComplete(board) && <Accept draft={draft} />}>
      <FillIn
        label={t.entry.yourPuzzle}
        filling={board}
        onChange={setBoard}
        doubtful={doubtful}
        beside={
          straight && (
            <img
              class="straight"
              src={straight}
              alt={t.entry.yourPhoto}
              style={{ "--rows": rows, "--columns": columns }}
            />
          )
        }
        underKeys={
          <div class="spread small">
            <Checkbox
              label={t.entry.hasTopNumber(board.cells.length)}
              checked={hasTopNumber(board)}
              onChange={(isAllowed) => setBoard(allowTopNumber(board, isAllowed))}
            />
            <Button
              class="quiet"
              onClick={() => onChange({ ...draft, board: emptyFilling(rows, columns, board.keys), doubtful: [] })}
            >
              {t.entry.clear}
            </Button>
          </div>
        }
      >
        {photoTools}
        {isComplete(board) ? (
          <GapQuestion draft={draft} onRefuse={() => setOnGoal(true)} />
        ) : (
          <ErrorNote message={t.entry.noGap} />
        )}
      </FillIn>
    </Screen>
  );
}
