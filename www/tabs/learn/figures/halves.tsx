// The two halves of a bidirectional search's path, and how they are joined.

import "./halves.css";
import { BoardFigure } from "../../../parts/board/picture";
import { GOAL, NONE, type Replay, START } from "../../../trace/replay";
import { useLesson } from "../words";
import { Letters } from "./letters";

/** The moves from a node back to its root, last first. */
function climb({ trace: { parent, direction } }: Replay, node: number) {
  const directions = [];
  for (let above = node; parent[above] !== NONE; above = parent[above]) directions.push(direction[above]);
  return directions;
}

const spell = (directions: number[], letters: string) => directions.map((direction) => letters[direction]).join("");

/** @param props.joined How many moves of the second half have been turned round and joined to the first. */
export function Halves({ replay, meeting, joined }: { replay: Replay; meeting: number[]; joined?: number }) {
  const { t, words } = useLesson();
  const [near, far] = meeting.map((end) => climb(replay, end));
  const forward = <Letters moves={spell(near.toReversed(), "udlr")} side={START} />;
  const { path } = replay.trace;
  return (
    <div class="halves" data-joining={joined !== undefined || undefined}>
      <div class="pair">
        <BoardFigure position={replay.start} caption={t.start} />
        <p class="side-0">{t.moveCount(near.length)} →</p>
        <BoardFigure position={replay.position(meeting[0])} caption={words.meeting} />
        <p class="side-1">← {t.moveCount(far.length)}</p>
        <BoardFigure position={replay.position(path[path.length - 1])} caption={t.goal} />
      </div>
      <dl>
        <dt>{words.fromStart}</dt>
        <dd>{forward}</dd>
        <dt>{words.fromGoal}</dt>
        <dd>
          <Letters moves={spell(far.toReversed(), "udlr")} side={GOAL} made={far.length - (joined ?? 0)} />
        </dd>
        <dt class="joined">{words.joined}</dt>
        <dd class="joined">
          {forward}
          <Letters moves={spell(far, "durl")} side={GOAL} made={joined} />
        </dd>
      </dl>
    </div>
  );
}
