// A board to try beside its goal, or its answer being played.

import { useState } from "preact/hooks";
import { type Position, play } from "#rules";
import { BoardFigure } from "../../../parts/board/picture";
import { START } from "../../../trace/replay";
import { Tiles } from "../tiles";
import { useLesson } from "../words";
import { Letters } from "./letters";

interface AttemptProps {
  start: Position;
  goal: Position;
  /** Moves to show, of which `made` have been played. Without them, the reader may slide the tiles. */
  answer?: string;
  made?: number;
}

export function Attempt({ start, goal, answer, made }: AttemptProps) {
  const { t, say } = useLesson();
  const [attempt, setAttempt] = useState({ start, moves: "" });
  const tried = attempt.start === start ? attempt.moves : "";
  const isFree = answer === undefined;
  const position = play(start.text, isFree ? tried : answer.slice(0, made));
  const slide = (letters: string) => isFree && setAttempt({ start, moves: tried + letters });
  return (
    <div class="attempt" data-still={!isFree || undefined}>
      <div class="pair">
        <Tiles position={position} goal={goal} onSlide={slide} />
        <BoardFigure position={goal} caption={t.goal} />
      </div>
      <div class="caption">
        {answer && <Letters moves={answer} side={START} made={made} />}
        <p class="not-printed" role="status">
          {isFree && say.figures.tried(tried.length, position.text === goal.text)}
        </p>
      </div>
    </div>
  );
}
