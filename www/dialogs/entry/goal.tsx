// How a numbered puzzle looks when it is finished.

import { useState } from "preact/hooks";
import { type Draft, goalOf, inOrder, missingFrom, tilesOf } from "../../model/draft";
import { emptyFilling, type Filling, GAP, isComplete } from "../../model/filling";
import { Picture } from "../../parts/board/picture";
import { numberOn } from "../../trace/cells";
import { Button, useApp } from "../../ui";
import { CellGrid, type CellLook } from "./cell-grid";
import { FillIn } from "./keypad";
import { type DraftProps, Screen } from "./screen";

/** This appears where the keys were, so nothing in it may change the goal at one stray tap. */
export function GapQuestion({ draft, onRefuse }: { draft: Draft; onRefuse(): void }) {
  const { t } = useApp();
  const { board } = draft;
  return (
    <div class="gap-question row top">
      <Picture position={{ ...board, cells: goalOf(draft) }} missing={missingFrom(board)} />
      <div class="stack tight grow">
        <h3>{t.entry.gapQuestion}</h3>
        <Button class="small" onClick={onRefuse}>
          {t.entry.changeGoal}
        </Button>
      </div>
    </div>
  );
}

export function GoalScreen({ draft, onChange, onBack }: DraftProps) {
  const { t } = useApp();
  const { rows, columns, cells } = draft.board;
  const goal = goalOf(draft);
  /** For a puzzle whose tiles do not finish in reading order, what has been keyed in of their order. */
  const [order, setOrder] = useState<Filling>();

  function choose(chosen: number[]) {
    onChange({ ...draft, goal: chosen });
    onBack();
  }

  if (order) {
    const fill = (next: Filling) => (isComplete(next) ? choose(tilesOf(next)) : setOrder(next));
    return (
      <Screen instruction={t.entry.fillInOrder} onBack={() => setOrder(undefined)}>
        <FillIn label={t.entry.finishedPuzzle} filling={order} onChange={fill} />
      </Screen>
    );
  }

  function look(cell: number): CellLook {
    const name = String(numberOn(goal[cell], missingFrom(draft.board)) || t.entry.gap);
    return { name, content: name, class: goal[cell] === GAP ? "gap" : "" };
  }
  const keys = cells.map(Number).sort((one, other) => one - other);
  return (
    <Screen instruction={t.entry.chooseGap} onBack={onBack}>
      <div class="entry-boards alone">
        <CellGrid
          {...{ rows, columns, look }}
          label={t.entry.finishedPuzzle}
          onPress={(cell) => choose(inOrder(goal.length, cell))}
        />
      </div>
      <div class="buttons centred">
        <Button onClick={() => setOrder(emptyFilling(rows, columns, keys))}>{t.entry.otherOrder}</Button>
      </div>
    </Screen>
  );
}
