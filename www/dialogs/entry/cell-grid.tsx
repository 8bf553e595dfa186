import "./cell-grid.css";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, useApp } from "../../ui";

/** How one cell looks. `name` is what a screen reader says before the cell's row and column. */
export interface CellLook extends Pick<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "style"> {
  name: string;
  content?: ComponentChildren;
}

interface CellGridProps {
  label: string;
  rows: number;
  columns: number;
  look(cell: number): CellLook;
  /** The cell that is picked out. */
  chosen?: number | null;
  onPress(cell: number): void;
  /** It is called when the arrow keys reach a cell. */
  onReach?(cell: number): void;
  class?: string;
}

/** A board of buttons. It is one stop for Tab, and the arrow keys move within it. */
export function CellGrid({ label, rows, columns, look, chosen, onPress, onReach, ...props }: CellGridProps) {
  const { t } = useApp();
  const count = rows * columns;
  const [focused, setFocused] = useState<number>();
  const tabStop = Math.min(focused ?? chosen ?? 0, count - 1);

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const next = (tabStop + step + count) % count;
    ((event.currentTarget as HTMLElement).children[next] as HTMLElement).focus();
    onReach?.(next);
  }

  function button(cell: number) {
    const { name, content, ...attributes } = look(cell);
    return (
      <Button
        key={cell}
        {...attributes}
        data-cell={cell}
        aria-label={t.entry.cellName(name, Math.floor(cell / columns) + 1, (cell % columns) + 1)}
        aria-pressed={cell === chosen}
        tabIndex={cell === tabStop ? 0 : -1}
        onFocus={() => setFocused(cell)}
        onClick={() => onPress(cell)}
      >
        {content}
      </Button>
    );
  }

  return (
    <div
      class={`cell-grid ${props.class ?? ""}`}
      role="toolbar"
      aria-label={label}
      style={{ "--rows": rows, "--columns": columns }}
      onKeyDown={onKeyDown}
    >
      {Array.from({ length: count }, (_, cell) => button(cell))}
    </div>
  );
}
