// Numbered tiles: filling them in or checking them, and saying how the finished puzzle looks.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Draft, goalOf, inOrder, missingFrom, tilesOf } from "../../model/draft";
import { allowTopNumber, emptyFilling, type Filling, GAP, hasTopNumber, isComplete } from "../../model/filling";
import { numberOn } from "../../trace/cells";
import { Button, Checkbox, ErrorNote, useApp } from "../../ui";
import { Accept } from "./accept";
import { CellGrid, type CellLook } from "./cell-grid";
import { FillIn } from "./keypad";
import { Screen } from "./screen";

export interface ScreenProps {
  draft: Draft;
  onChange(draft: Draft): void;
  onBack(): void;
  /** The controls for reading the photo again, if there is one. */
  photoTools?: ComponentChildren;
}

export function NumbersScreen({ draft, onChange, onBack, photoTools }: ScreenProps) {
  const { t } = useApp();
  const [isOrdering, setOrdering] = useState(false);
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
    return straight ? t.entry.checkReading(doubtful.length) : t.entry.checkTiles;
  }

  if (isOrdering) return <OrderScreen draft={draft} onChange={onChange} onBack={() => setOrdering(false)} />;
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
          <GapQuestion draft={draft} onChange={onChange} onOtherOrder={() => setOrdering(true)} />
        ) : (
          <ErrorNote message={t.entry.noGap} />
        )}
      </FillIn>
    </Screen>
  );
}

function GapQuestion({ draft, onChange, onOtherOrder }: Omit<ScreenProps, "onBack"> & { onOtherOrder(): void }) {
  const { t } = useApp();
  const { rows, columns } = draft.board;
  const goal = goalOf(draft);
  function look(cell: number): CellLook {
    const number = numberOn(goal[cell], missingFrom(draft.board));
    return number === GAP
      ? { name: t.entry.gap, content: t.entry.gap, class: "gap" }
      : { name: String(number), content: number };
  }
  return (
    <div class="gap-question row top">
      <CellGrid
        {...{ rows, columns, look }}
        label={t.entry.finishedPuzzle}
        chosen={goal.indexOf(GAP)}
        onPress={(cell) => goal[cell] !== GAP && onChange({ ...draft, goal: inOrder(goal.length, cell) })}
      />
      <div class="stack snug grow">
        <h3>{t.entry.gapQuestion}</h3>
        <p class="small muted">{t.entry.gapHelp}</p>
        <Button class="small" onClick={onOtherOrder}>
          {t.entry.otherOrder}
        </Button>
      </div>
    </div>
  );
}

/** The keypad again, for a puzzle whose tiles do not finish in reading order. */
function OrderScreen({ draft, onChange, onBack }: ScreenProps) {
  const { t } = useApp();
  const { rows, columns, cells } = draft.board;
  const [order, setOrder] = useState(() =>
    emptyFilling(
      rows,
      columns,
      cells.map(Number).sort((one, other) => one - other),
    ),
  );
  function fill(next: Filling) {
    if (!isComplete(next)) return setOrder(next);
    onChange({ ...draft, goal: tilesOf(next) });
    onBack();
  }
  return (
    <Screen instruction={t.entry.fillInOrder} onBack={onBack}>
      <FillIn label={t.entry.finishedPuzzle} filling={order} onChange={fill} />
    </Screen>
  );
}
