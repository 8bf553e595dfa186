// A list of any length, of which only the rows in sight exist.

import { assign, fill, h } from "../dom.js";

/** More than the styles ever leave room for. */
const DRAWN_ROWS = 12;

let listCount = 0;

/**
 * @param {string} name
 * @param {"first" | "last"} anchor The end that stays in sight as the list changes.
 * @param {(item: number, byPointer: boolean) => void} choose
 */
export function createLongList(name, anchor, choose) {
  const id = `list-${++listCount}`;
  const rows = h("div", { role: "presentation" });
  const node = h(
    "div",
    { class: "long-list", role: "listbox", tabindex: 0, "aria-label": name, "data-anchor": anchor },
    rows,
  );
  /** @type {Uint32Array} */
  let items = new Uint32Array();
  /** @type {(item: number) => HTMLElement} */
  let rowOf;
  /** The chosen row, and the rows between the anchor and what is in sight. */
  let [chosen, scrolled] = [-1, 0];

  const rowHeight = () => rows.getBoundingClientRect().height / items.length;

  function draw() {
    const spare = Math.max(items.length - DRAWN_ROWS, 0);
    const skipped = Math.max(0, Math.min(Math.floor(scrolled) - 1, spare));
    const first = anchor === "first" ? skipped : spare - skipped;
    const drawn = [...items.subarray(first, first + DRAWN_ROWS)].map((item, offset) =>
      assign(rowOf(item), {
        id: `${id}-${first + offset}`,
        role: "option",
        "aria-selected": first + offset === chosen,
        "aria-posinset": first + offset + 1,
        "aria-setsize": items.length,
        "--index": first + offset,
        onclick: () => choose(item, true),
      }),
    );
    fill(assign(rows, { "--rows": items.length }), drawn);
    assign(node, { "aria-activedescendant": drawn[chosen - first]?.id });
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
    const step = (/** @type {number} */ by) => (chosen >= 0 ? chosen + by : anchor === "first" ? 0 : last);
    const index = { ArrowUp: step(-1), ArrowDown: step(1), Home: 0, End: last }[event.key];
    if (index === undefined || last < 0) return;
    event.preventDefault();
    choose(items[Math.max(0, Math.min(index, last))], false);
  });

  return {
    node,
    /**
     * @param {Uint32Array} shown
     * @param {number} item The one that is chosen, if it is among them.
     * @param {(item: number) => HTMLElement} makeRow
     */
    show(shown, item, makeRow) {
      const before = chosen;
      [items, chosen, rowOf] = [shown, shown.indexOf(item), makeRow];
      draw();
      if (chosen >= 0 && chosen !== before) reveal();
    },
  };
}
