import "./table.css";
import type { ComponentChildren } from "preact";

/** A box in which a wide table or picture scrolls sideways. */
export function Scroller({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
    <section class="scroller" tabIndex={0} aria-label={name}>
      {children}
    </section>
  );
}

interface TableProps {
  head?: string[];
  /** The first cell of a row names it. If a row is short, its last cell takes the rest of the width. */
  rows: ComponentChildren[][];
  /** How many of the last columns hold long lists. A table that gives this is ruled as in a textbook. */
  lists?: number;
  class?: string;
}

export function Table({ head, rows, lists, ...props }: TableProps) {
  const columns = (head ?? rows[0]).length;
  const kindOf = (column: number) => (column >= columns - (lists ?? 0) ? "names" : undefined);
  const cellOf = (cell: ComponentChildren, column: number, row: unknown[]) =>
    column === 0 ? (
      <th scope="row">{cell}</th>
    ) : (
      <td class={kindOf(column)} colSpan={column === row.length - 1 ? columns - column : 1}>
        {cell}
      </td>
    );
  return (
    <table
      class={lists === undefined ? props.class : "ruled-table"}
      style={{ "--list-width": `${80 / (lists || 1)}%` }}
    >
      <thead>
        <tr>
          {head?.map((name, column) => (
            <th key={name} scope="col" class={kindOf(column)}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>{row.map(cellOf)}</tr>
        ))}
      </tbody>
    </table>
  );
}
