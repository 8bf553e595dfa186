import type { FirstWords } from "../../locales/index";
import type { Player } from "../../model/player";
import { assign, fill, h, memo, setText } from "../../ui/dom";
import { block, iconButton, segments } from "../../legacy/widgets";

/** A phone has two rows of ten under its step buttons, but any 3x3 answer is worth seeing whole. */
function pageLength(moves: number, isRoomy: boolean) {
  if (isRoomy) return 120;
  return moves > 40 ? 20 : 40;
}

/**
 * The moves as letters or tile numbers to click. A long list is shown a page at a time, and never
 * scrolls, so that nothing moves under a finger.
 */
export function createStrip(t: FirstWords, player: Player, isRoomy: () => boolean) {
  const { store } = player;
  const strip = h("div", { class: "strip", role: "toolbar", "aria-label": t.moves });
  const notation = segments(t.notation, t.notations, (chosen) => store.set({ notation: chosen }));
  /** A page that was turned to. The list goes back to the lit move as soon as the game moves on. */
  let turned = { game: player.game, pages: 0 };
  const pagesTurned = () => (turned.game === player.game ? turned.pages : 0);
  const turn = (pages: number) => () => {
    turned = { game: player.game, pages: pagesTurned() + pages };
    store.set({ playing: false });
  };
  const [earlier, later] = [iconButton("up", t.earlierMoves, turn(-1)), iconButton("down", t.laterMoves, turn(1))];
  const pageNumber = h("span");
  const pager = h("div", { class: "pager" }, pageNumber, earlier, later);

  // The letters are one stop for Tab, and the arrows go along them.
  strip.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    event.preventDefault();
    event.stopPropagation();
    player.stepBy(event.key === "ArrowLeft" ? -1 : 1);
  });

  const layOut = memo((first: number, count: number, room: number) => {
    const cells = Array.from({ length: count }, (_, index) =>
      h("button", { type: "button", onclick: () => player.seek(first + index + 1) }),
    );
    // The last page is as tall as the others.
    const gaps = Array.from({ length: room - count }, () => h("i"));
    fill(strip, cells, gaps);
    return cells;
  });

  return {
    node: strip,
    tools: h("div", { class: "spread list-tools" }, notation.node, pager),
    /** @param wasted The numbers of the moves to mark as losing ground. */
    update(wasted: ArrayLike<number>) {
      const { moves, step, astray } = player.line;
      const length = pageLength(moves.length, isRoomy());
      const hadFocus = strip.matches(":focus-within");
      const current = Math.max(step - 1, 0);
      const lastPage = Math.max(Math.ceil(moves.length / length) - 1, 0);
      const page = Math.max(0, Math.min(Math.floor(current / length) + pagesTurned(), lastPage));
      const first = page * length;
      const count = Math.min(length, moves.length - first);
      const cells = layOut(first, count, lastPage > 0 ? length : count);
      const focusable = cells[current - first] ?? cells[0];
      const [marked, asTiles] = [new Set(Array.from(wasted)), store.state.notation === "tiles"];
      for (const [index, cell] of cells.entries()) {
        const number = first + index + 1;
        const text = String((asTiles ? player.tiles : moves)[number - 1]);
        setText(cell, text);
        assign(cell, {
          "aria-label": t.moveName(number, text, marked.has(number)),
          "aria-current": number === step && !astray ? "step" : null,
          "data-next": number === step + 1 && player.isOnAnswer,
          "data-made": number <= step,
          "data-wasted": marked.has(number),
          tabindex: cell === focusable ? 0 : -1,
        });
      }
      if (hadFocus) focusable?.focus({ preventScroll: true });
      assign(strip, { "data-digits": asTiles ? String(player.position.cells.length - 1).length : null });
      notation.show(store.state.notation);
      pager.hidden = lastPage === 0;
      setText(pageNumber, `${page + 1}/${lastPage + 1}`);
      block(earlier, page === 0 && t.atStart);
      block(later, page === lastPage && t.atEnd);
    },
  };
}
