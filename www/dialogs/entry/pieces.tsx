// Picture tiles: checking the finished picture that was made from a photo, or moving the pieces of a known one.

import { useState } from "preact/hooks";
import { goalOf, nextGuess, swapCells, swapPlaces } from "../../model/draft";
import { type Filling, GAP } from "../../model/filling";
import { partOfPicture } from "../../parts/board/grid";
import { locate } from "../../trace/cells";
import { Button, FileButton, useApp } from "../../ui";
import { Accept } from "./accept";
import { CellGrid, type CellLook } from "./cell-grid";
import { type DraftProps, Screen } from "./screen";

interface SwapGridProps {
  label: string;
  board: Filling;
  look(cell: number): CellLook;
  onSwap(one: number, other: number): void;
}

/** Pieces of which any two change places when they are tapped in turn. */
function SwapGrid({ label, board: { rows, columns }, look, onSwap }: SwapGridProps) {
  const [picked, setPicked] = useState<number>();
  function pick(cell: number) {
    setPicked(picked === undefined ? cell : undefined);
    if (picked !== undefined && picked !== cell) onSwap(picked, cell);
  }
  return <CellGrid {...{ label, rows, columns, look }} class="pieces" chosen={picked} onPress={pick} />;
}

interface PiecesProps extends DraftProps {
  onFinishedPicture(file: File): void;
}

export function PiecesScreen({ draft, onChange, onBack, photoTools, onFinishedPicture }: PiecesProps) {
  const { t } = useApp();
  const { board, straight } = draft;
  const { rows, columns, cells } = board;
  const gap = { name: t.entry.gap, content: t.entry.gap, class: "gap" };

  /** What the photo has in a cell. */
  function piece(cell: number): CellLook {
    const [row, column] = locate(board, cell);
    const style = {
      backgroundImage: `url(${straight})`,
      backgroundSize: `${columns * 100}% ${rows * 100}%`,
      backgroundPosition: `${(100 * column) / (columns - 1)}% ${(100 * row) / (rows - 1)}%`,
    };
    return { name: t.entry.piece(cell + 1), style };
  }

  return (
    <Screen instruction={t.entry.checkPicture} onBack={onBack} footer={<Accept draft={draft} />}>
      <div class="entry-columns">
        <div class="entry-boards">
          <SwapGrid
            label={t.entry.finishedPicture}
            board={board}
            look={(place) => (cells.includes(place + 1) ? piece(cells.indexOf(place + 1)) : gap)}
            onSwap={(one, other) => onChange({ ...draft, board: swapPlaces(board, one, other) })}
          />
        </div>
        <div class="entry-side stack tight">
          <div class="buttons small centred">
            {draft.otherGuesses?.length ? (
              <Button onClick={() => onChange(nextGuess(draft))}>{t.entry.anotherGuess}</Button>
            ) : null}
            <FileButton
              id="finished-picture"
              accept="image/*"
              label={draft.finished ? t.entry.changeFinished : t.entry.addFinished}
              onOpen={onFinishedPicture}
            />
          </div>
          <div class="small-board row">
            <CellGrid
              {...{ rows, columns }}
              label={t.entry.yourPhoto}
              class="pieces"
              look={piece}
              chosen={cells.indexOf(GAP)}
              onPress={(cell) => onChange({ ...draft, board: swapCells(board, cell, cells.indexOf(GAP)) })}
            />
            <p class="muted small grow">{t.entry.photoGapHelp}</p>
          </div>
          {photoTools}
        </div>
      </div>
    </Screen>
  );
}

/** After a slip, the pieces are put where they are on the real puzzle. */
export function PositionScreen({ draft, onChange, onBack, photoTools }: DraftProps) {
  const { t } = useApp();
  const { board, picture } = draft;
  function look(cell: number): CellLook {
    const tile = Number(board.cells[cell]);
    if (tile === GAP) return { name: t.entry.gap, content: t.entry.gap, class: "gap" };
    const style = {
      backgroundImage: `url(${picture})`,
      backgroundSize: `${Math.max(board.rows, board.columns) * 100}%`,
      backgroundPosition: partOfPicture(board, goalOf(draft).indexOf(tile)),
    };
    return { name: t.entry.piece(tile), style };
  }
  return (
    <Screen instruction={t.entry.movePieces} onBack={onBack} footer={<Accept draft={draft} />}>
      <div class="entry-boards alone">
        <SwapGrid
          label={t.entry.yourPuzzle}
          board={board}
          look={look}
          onSwap={(one, other) => onChange({ ...draft, board: swapCells(board, one, other) })}
        />
      </div>
      {photoTools}
    </Screen>
  );
}
