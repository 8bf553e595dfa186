// A list of any length, of which only the rows in sight exist.

import { assign, h } from "../../ui/dom";

let listCount = 0;

/** @param anchor The end that stays in sight as the list changes. */
export function createLongList(
  name: string,
  anchor: "first" | "last",
  choose: (item: number, byPointer: boolean) => void,
  rowOf: (item: number) => HTMLElement,
) {
  const id = `list-${++listCount}`;
  const rows = h("div", { role: "presentation" });
  const node = h(
    "div",
    { class: "long-list", role: "listbox", tabindex: 0, "aria-label": name, "data-anchor": anchor },
    rows,
  );
  let items: Uint32Array = new Uint32Array();
  let drawn: Map<number, HTMLElement> = new Map();
  /** The chosen row, and the rows between the anchor and what is in sight. */
  let [chosen, scrolled] = [-1, 0];

  /** Those in sight, and one beyond each end. The styles make a row at least a third taller than its type. */
  let drawnRows = 12;
  new ResizeObserver(([{ contentRect }]) => {
    if (!node.isConnected) return;
    drawnRows = Math.ceil((0.75 * contentRect.height) / Number.parseFloat(getComputedStyle(node).fontSize)) + 2;
    draw();
  }).observe(node);

  const createRow = (item: number) =>
    assign(rowOf(item), { id: `${id}-${item}`, role: "option", onclick: () => choose(item, true) });
  const rowHeight = () => rows.getBoundingClientRect().height / items.length;

  function draw() {
    const spare = Math.max(items.length - drawnRows, 0);
    const skipped = Math.max(0, Math.min(Math.floor(scrolled) - 1, spare));
    const first = anchor === "first" ? skipped : spare - skipped;
    // Rows that stay are kept, since a step changes few and building them all costs a frame.
    const kept = drawn;
    drawn = new Map(
      [...items.subarray(first, first + drawnRows)].map((item) => [item, kept.get(item) ?? createRow(item)]),
    );
    for (const [item, row] of kept) if (!drawn.has(item)) row.remove();
    for (const [offset, row] of [...drawn.values()].entries()) {
      const index = first + offset;
      assign(row, { "aria-selected": index === chosen, "aria-posinset": index + 1, "aria-setsize": items.length });
      if (rows.children[offset] !== row) rows.insertBefore(row, rows.children[offset] ?? null);
    }
    rows.style.paddingTop = `calc(${first} * var(--row))`;
    rows.style.height = `calc(${items.length} * var(--row))`;
    assign(node, { "aria-activedescendant": drawn.get(items[chosen])?.id });
  }

  function onScroll() {
    scrolled = Math.abs(node.scrollTop) / rowHeight() || 0;
    draw();
  }

  function reveal() {
    const height = rowHeight();
    const away = (anchor === "first" ? chosen : items.length - 1 - chosen) * height;
    const offset = Math.max(away + height - node.clientHeight, Math.min(Math.abs(node.scrollTop), away));
    node.scrollTop = anchor === "first" ? offset : -offset;
    onScroll();
  }

  node.addEventListener("scroll", onScroll, { passive: true });
  node.addEventListener("keydown", (event) => {
    const last = items.length - 1;
    const step = (by: number) => (chosen >= 0 ? chosen + by : anchor === "first" ? 0 : last);
    const index = { ArrowUp: step(-1), ArrowDown: step(1), Home: 0, End: last }[event.key];
    if (index === undefined || last < 0) return;
    event.preventDefault();
    choose(items[Math.max(0, Math.min(index, last))], false);
  });

  return {
    node,
    /** @param item The one that is chosen, if it is among them. */
    show(shown: Uint32Array, item: number) {
      const before = chosen;
      [items, chosen] = [shown, shown.indexOf(item)];
      draw();
      if (chosen >= 0 && chosen !== before) reveal();
    },
  };
}
