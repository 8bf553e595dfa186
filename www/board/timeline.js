import { assign, fill, h, memo, setText } from "../dom.js";
import { createTransport } from "./transport.js";

/** @import { Words } from "../locales/index.js" */
/** @import { Player } from "./player.js" */

/** A long list is shown this many letters at a time. */
const PAGE = 120;

/**
 * The moves as letters to click, a sentence on the last one, and the transport.
 * @param {Words} t
 * @param {Player} player
 */
export function createTimeline(t, player) {
  const strip = h("div", { class: "strip", role: "toolbar", "aria-label": t.moves });
  const sentence = h("p", { class: "sentence", role: "status" });
  const transport = createTransport(t, {
    seek: (at) => player.seek(at),
    toggle: () => player.toggle(),
    setSpeed: (speed) => player.store.set({ speed }),
  });

  // The letters are one stop for Tab, and the arrows go along them.
  strip.addEventListener("keydown", (event) => {
    const count = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!count) return;
    event.preventDefault();
    event.stopPropagation();
    player.stepBy(count);
  });

  const layOut = memo((/** @type {string} */ moves, /** @type {number} */ first) => {
    const letters = [...moves.slice(first, first + PAGE)].map((letter, index) =>
      h("button", { type: "button", onclick: () => player.seek(first + index + 1) }, letter),
    );
    const more = () => h("span", { "aria-hidden": true }, "…");
    fill(strip, first > 0 && more(), letters, first + PAGE < moves.length && more());
    return letters;
  });

  return {
    node: h("div", { class: "timeline stack" }, strip, sentence, transport.node),
    /** @param {ArrayLike<number>} wasted The numbers of the moves to mark as losing ground. */
    update(wasted = []) {
      const { moves, at, playing, speed } = player.store.state;
      const hadFocus = strip.matches(":focus-within");
      const current = Math.max(at - 1, 0);
      const first = current - (current % PAGE);
      const marked = new Set(Array.from(wasted));
      const letters = layOut(moves, first);
      for (const [index, letter] of letters.entries()) {
        const number = first + index + 1;
        assign(letter, {
          "aria-label": t.moveName(number, moves[number - 1], marked.has(number)),
          "aria-current": number === at ? "step" : null,
          "data-made": number < at,
          "data-wasted": marked.has(number),
          tabindex: number - 1 === current ? 0 : -1,
        });
      }
      if (hadFocus) letters[current - first]?.focus({ preventScroll: true });
      const move = player.lastMove;
      // Read aloud, a sentence for each move of a replay would fall far behind the tiles.
      assign(sentence, { "aria-live": playing ? "off" : "polite" });
      setText(sentence, move ? t.moveSentence(at, moves.length, move.letter, move.tile) : t.beforeMoves(moves.length));
      transport.show({ step: at, last: moves.length, playing, speed });
    },
  };
}
