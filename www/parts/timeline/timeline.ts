import type { FirstWords } from "../../locales/index";
import type { Player } from "../../model/player";
import { assign, h, setText } from "../../ui/dom";
import { createStrip } from "./strip";
import { createTransport } from "./transport";

/**
 * The answer, or else the player's path: a sentence on the last move, the transport and the list.
 * @param isRoomy Whether there is room to list many moves at a time.
 */
export function createTimeline(t: FirstWords, player: Player, isRoomy: () => boolean = () => false) {
  const { store } = player;
  const sentence = h("p", { class: "sentence", role: "status" });
  const strip = createStrip(t, player, isRoomy);
  const transport = createTransport(t, {
    seek: (step) => player.seek(step),
    stepBy: (direction) => player.stepBy(direction),
    toggle: () => player.toggle(),
    setSpeed: (speed) => store.set({ speed }),
  });

  function describe() {
    const { moves, step, astray } = player.line;
    if (astray) return t.astray(astray);
    if (step === 0) return t.beforeMoves(moves.length, store.state.notation === "tiles");
    return t.moveSentence(step, moves.length, moves[step - 1], player.tiles[step - 1]);
  }

  return {
    node: h("div", { class: "timeline stack" }, sentence, transport.node, strip.node, strip.tools),
    tools: strip.tools,
    /** @param wasted The numbers of the moves to mark as losing ground. */
    update(wasted: ArrayLike<number> = []) {
      const [{ moves, step, astray }, { playing, speed, game }] = [player.line, store.state];
      strip.update(wasted);
      // Read aloud, a sentence for each move of a replay would fall far behind the tiles.
      assign(sentence, { "aria-live": playing ? "off" : "polite", "data-astray": astray > 0 });
      setText(sentence, describe());
      transport.show({ step, last: moves.length, playing, speed, isAstray: astray > 0 });
      // The main button plays an answer.
      transport.play.hidden = game.answer !== null;
    },
  };
}
