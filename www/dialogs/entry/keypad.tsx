// A board beside the keys that fill it in.

import "./keypad.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { erase, type Filling, GAP, isCorrecting, press, select, typeKey } from "../../model/filling";
import { Button, ErrorNote, Icon, useApp } from "../../ui";
import { CellGrid, type CellLook } from "./cell-grid";

interface FillInProps {
  label: string;
  filling: Filling;
  onChange(filling: Filling): void;
  doubtful?: number[];
  /** An image to check the board against. */
  beside?: ComponentChildren;
  /** What goes under the keys. */
  underKeys?: ComponentChildren;
  /** What takes the keys' place while no cell is waiting for one. */
  children?: ComponentChildren;
}

/** The keys that part one number from the next, or stand for the gap. */
const TYPED = /^([\d\sx_,;/.-]|Enter)$/i;

export function FillIn({ label, filling, onChange, doubtful, beside, underKeys, children }: FillInProps) {
  const { t } = useApp();
  const { rows, columns, cells, keys, cursor } = filling;
  const root = useRef<HTMLDivElement>(null);
  // What has been typed counts only for the filling that it was typed on.
  const [typed, setTyped] = useState<{ filling: Filling; waiting?: string; refused?: number }>();
  const { waiting = "", refused } = typed?.filling === filling ? typed : {};

  // A key that has been used goes, so the focus follows the cursor instead.
  useLayoutEffect(() => {
    const target = cursor === null ? ".entry-side" : `[data-cell="${cursor}"]`;
    root.current?.querySelector<HTMLElement>(target)?.focus({ preventScroll: true });
  }, [cursor, cursor !== null && cells[cursor]]);

  function type(key: string) {
    const { numbers, waiting: stillWaiting } = typeKey(keys, waiting, key);
    // The space after a refused number must not take its message away.
    if (numbers.length === 0 && !stillWaiting) return;
    let next = filling;
    for (const number of numbers) {
      const isFree = keys.includes(number) && (isCorrecting(next) || !next.cells.includes(number));
      if (!isFree) return change(next, { refused: number });
      next = press(next, number);
    }
    change(next, { waiting: next.cursor === null ? "" : stillWaiting });
  }

  function change(next: Filling, typing: { waiting?: string; refused?: number }) {
    setTyped({ filling: next, ...typing });
    onChange(next);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    // Space and Enter still press any button but the cursor's own cell.
    const pressesButton =
      !waiting && /^( |Enter)$/.test(key) && !(target as Element).matches(`[data-cell="${cursor}"]`);
    // Enter after the last number goes on to the main button. It does not press it, since the gap is still to be checked.
    if (key === "Enter" && (target as Element).matches(".entry-side")) {
      event.preventDefault();
      document.querySelector<HTMLElement>(".entry-footer button")?.focus();
    }
    if (cursor === null || pressesButton || ctrlKey || metaKey || altKey) return;
    if (key === "Backspace" || key === "Delete") change(waiting ? filling : erase(filling), {});
    else if (key === "Enter" && !waiting) onChange(select(filling, cursor));
    else if (TYPED.test(key)) type(key);
    else return;
    event.preventDefault();
  }

  function look(cell: number): CellLook {
    const number = cells[cell];
    if (cell === cursor && waiting) return { name: waiting, content: `${waiting}_` };
    if (number === null) return { name: t.entry.emptyCell, class: "empty" };
    const name = String(number || t.entry.gap);
    const classes = number === GAP ? "gap" : "";
    if (!doubtful?.includes(cell)) return { name, content: name, class: classes };
    return { name: t.entry.doubtfulCell(name), content: name, class: `${classes} doubtful` };
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys that its buttons pass on
    <div ref={root} class="entry-columns" onKeyDown={onKeyDown}>
      <div class="entry-boards">
        {beside}
        <CellGrid
          {...{ label, rows, columns, look }}
          chosen={cursor}
          onPress={(cell) => onChange(select(filling, cell))}
          onReach={(cell) => onChange({ ...filling, cursor: cell })}
        />
      </div>
      <div class="entry-side stack tight" tabIndex={-1}>
        {cursor === null ? (
          children
        ) : (
          <>
            <Keypad filling={filling} onChange={onChange} />
            <ErrorNote message={refused !== undefined && t.entry.refusedKey(refused, keys.includes(refused))} />
            {underKeys}
            <p class="small muted with-keyboard">{t.entry.typingHelp}</p>
          </>
        )}
      </div>
    </div>
  );
}

/** A used key goes, but leaves its place empty, so that the others stay where the thumb has learnt them. */
function Keypad({ filling, onChange }: Pick<FillInProps, "filling" | "onChange">) {
  const { t } = useApp();
  const numbers = filling.keys.filter((key) => key !== GAP);
  const key = (number: number) => (
    <Button
      key={number}
      data-key={number}
      data-used={filling.cells.includes(number) || undefined}
      onClick={() => onChange(press(filling, number))}
    >
      {number || t.entry.gap}
    </Button>
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out as a grid in older browsers
    <div
      class="keypad"
      role="group"
      aria-label={t.entry.keypad}
      data-correcting={isCorrecting(filling) || undefined}
      style={{ "--keys": Math.min(Math.ceil(Math.sqrt(filling.cells.length)) + 1, 8) }}
    >
      {numbers.map(key)}
      <div class="row">
        {key(GAP)}
        <Button aria-label={t.entry.erase} title={t.entry.erase} onClick={() => onChange(erase(filling))}>
          <Icon name="erase" />
        </Button>
      </div>
    </div>
  );
}
