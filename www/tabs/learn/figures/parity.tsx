// Tiles to slide, beside their inversions.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Position, play } from "#rules";
import { lastTap } from "../../../model/game";
import { PlayerBoard } from "../../../parts/board/board";
import { useApp } from "../../../ui";
import { Chart } from "../../../ui/chart";
import { Tiles } from "../tiles";
import { useLesson } from "../words";
import { Arcs, InversionCount, type Tapped } from "./inversions";

/** On a board with more cells than this, the arcs would be a smear. */
const MOST_CELLS = 25;

function Inversions({ tiles, ...tapped }: Tapped & { tiles: ComponentChildren }) {
  const { say } = useLesson();
  return (
    <div class="parity">
      <div class="pair">
        {tiles}
        {tapped.position.cells.length <= MOST_CELLS && (
          <Chart name={say.figures.arcs}>{(room) => <Arcs {...tapped} {...room} />}</Chart>
        )}
      </div>
      <div class="caption">
        <InversionCount {...tapped} />
      </div>
    </div>
  );
}

/** It shows the last of a slide's moves. The reader may go on from there, until the slide shows another. */
export function Parity({ start, goal, moves }: { start: Position; goal: Position; moves: string }) {
  const slideTap = { before: play(start.text, moves.slice(0, -1)), letters: moves.slice(-1) };
  const [own, setOwn] = useState({ start, moves, tap: slideTap });
  const tap = own.start === start && own.moves === moves ? own.tap : slideTap;
  const position = play(tap.before.text, tap.letters);
  const slide = (letters: string) => setOwn({ start, moves, tap: { before: position, letters } });
  const tiles = <Tiles position={position} goal={goal} onSlide={slide} />;
  return <Inversions tiles={tiles} position={position} tap={tap.letters ? tap : undefined} />;
}

export function OwnParity() {
  const { player } = useApp();
  return <Inversions tiles={<PlayerBoard />} position={player.position} tap={lastTap(player.game)} />;
}
