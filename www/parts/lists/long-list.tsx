// A list of any length, of which only the rows in sight exist.

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { useRoom } from "../../ui";

interface LongListProps {
  name: string;
  items: Uint32Array;
  /** The end that stays in sight as the list changes. */
  anchor: "first" | "last";
  /** The item that is chosen, if it is among them. */
  chosen: number;
  onChoose(item: number, byPointer: boolean): void;
  children(item: number): ComponentChildren;
}

export function LongList({ name, items, anchor, chosen, onChoose, children: rowOf }: LongListProps) {
  const id = useId();
  const [box, room] = useRoom<HTMLDivElement>();
  /** The rows between the anchor and what is in sight. */
  const [scrolled, setScrolled] = useState(0);
  const chosenIndex = items.indexOf(chosen);

  // The styles make a row at least a third taller than its type, and one more is drawn beyond each end.
  const drawnRows = room ? Math.ceil((0.75 * room.height) / room.em) + 2 : 12;
  const spare = Math.max(items.length - drawnRows, 0);
  const skipped = Math.max(0, Math.min(scrolled - 1, spare));
  const first = anchor === "first" ? skipped : spare - skipped;
  const drawn = [...items.subarray(first, first + drawnRows)];

  const rowHeight = (list: Element) => list.children[0].getBoundingClientRect().height / items.length;
  const noteScroll = (list: Element) => setScrolled(Math.floor(Math.abs(list.scrollTop) / rowHeight(list)) || 0);

  useLayoutEffect(() => {
    const list = box.current;
    if (!list || chosenIndex < 0) return;
    const height = rowHeight(list);
    const away = (anchor === "first" ? chosenIndex : items.length - 1 - chosenIndex) * height;
    const offset = Math.max(away + height - list.clientHeight, Math.min(Math.abs(list.scrollTop), away));
    list.scrollTop = anchor === "first" ? offset : -offset;
    noteScroll(list);
  }, [chosenIndex]);

  function onKeyDown(event: KeyboardEvent) {
    const last = items.length - 1;
    const anchorIndex = anchor === "first" ? 0 : last;
    const step = (by: number) => (chosenIndex >= 0 ? chosenIndex + by : anchorIndex);
    const index = { ArrowUp: step(-1), ArrowDown: step(1), Home: 0, End: last }[event.key];
    if (index === undefined || last < 0) return;
    event.preventDefault();
    onChoose(items[Math.max(0, Math.min(index, last))], false);
  }

  return (
    <div
      ref={box}
      class="long-list framed"
      role="listbox"
      tabIndex={0}
      aria-label={name}
      aria-activedescendant={drawn.includes(chosen) ? `${id}-${chosen}` : undefined}
      data-anchor={anchor}
      onScroll={(event) => noteScroll(event.currentTarget)}
      onKeyDown={onKeyDown}
    >
      <div
        role="presentation"
        style={{ paddingTop: `calc(${first} * var(--row))`, height: `calc(${items.length} * var(--row))` }}
      >
        {drawn.map((item, offset) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the list takes the keys for its rows
          // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus, and names its row in `aria-activedescendant`
          <div
            key={item}
            id={`${id}-${item}`}
            class="row snug"
            role="option"
            aria-selected={item === chosen}
            aria-posinset={first + offset + 1}
            aria-setsize={items.length}
            onClick={() => onChoose(item, true)}
          >
            {rowOf(item)}
          </div>
        ))}
      </div>
    </div>
  );
}
