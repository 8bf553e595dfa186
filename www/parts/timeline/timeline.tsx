import "./timeline.css";
import { SPEEDS } from "../../model/player";
import { tellLastMove } from "../../model/story";
import { useSession } from "../../ui";
import { Strip, type StripProps } from "./strip";
import { Transport } from "./transport";

/** The answer, or else the player's path: a sentence on the last move, the step buttons and the list of moves. */
export function Timeline(props: StripProps) {
  const { t, player } = useSession();
  const { moves, step, astray } = player.line;
  // An entered puzzle has its own guide, which says each push and makes it, but does not play.
  const { entered } = player.puzzle;
  return (
    <div class="timeline stack tight">
      {/* Read aloud, a sentence for each move of a replay would fall far behind the tiles. */}
      <p
        hidden={entered}
        class="sentence row"
        role="status"
        aria-live={player.isPlaying ? "off" : "polite"}
        data-astray={astray > 0 || undefined}
      >
        {tellLastMove(t, player)}
      </p>
      {/* The main button is the one that plays an answer. */}
      <Transport
        of={player}
        step={step}
        last={moves.length}
        speeds={SPEEDS}
        isAstray={astray > 0}
        hidesPlay={player.game.answer !== null && !entered}
      />
      <Strip {...props} />
    </div>
  );
}
