// One step of a walk down the table: a board and its neighbours, each with its distance.

import "./look-up.css";
import { distance, type Position, play } from "#rules";
import { BoardFigure } from "../../../parts/board/picture";
import { GOAL } from "../../../trace/replay";
import { neighboursOf } from "../walks";
import { useLesson } from "../words";
import { Letters } from "./letters";

function Entry({ position, name }: { position: Position; name: string }) {
  const caption = (
    <>
      {name} <b>{distance(position.text, "last")}</b>
    </>
  );
  return <BoardFigure position={position} caption={caption} />;
}

export function LookUp({ start, moves, made }: { start: Position; moves: string; made: number }) {
  const { say } = useLesson();
  const here = play(start.text, moves.slice(0, made));
  return (
    <div class="look-up">
      <div class="pair">
        <Entry position={here} name={say.figures.here} />
        <div class="around buttons centred">
          {neighboursOf(here).map(({ letter, position }) => (
            <div key={letter} data-chosen={letter === moves[made] || undefined}>
              <Entry position={position} name={`${letter} →`} />
            </div>
          ))}
        </div>
      </div>
      <div class="caption">
        <Letters moves={moves.slice(0, made + 1)} side={GOAL} made={made} />
      </div>
    </div>
  );
}
