// A search's tree, over its frontier as a row of boards.

import "./tree.css";
import { Picture } from "../../../parts/board/picture";
import { Tree, useCloseUp } from "../../../parts/tree/tree";
import { narrate } from "../../../trace/narration";
import { type Frame, NONE, type Replay } from "../../../trace/replay";
import { SIDES } from "../../../ui/chart";
import { Legend } from "../../../ui/legend";
import type { Line } from "../moments";
import { MOST_TREE_NODES } from "../slides";
import { useLesson } from "../words";

/** More than would fit on the widest screen. */
const MOST_WAITING = 16;

interface SearchTreeProps {
  replay: Replay;
  frame: Frame;
  /** The line of a program that is running, if there is one beside the tree. */
  line?: Line;
  isRacing?: boolean;
}

function Queue({ replay, frame, side, isRacing }: SearchTreeProps & { side: number }) {
  const { t, words } = useLesson();
  const { trace, profile } = replay;
  const isQueue = profile.frontier === "queue";
  const isAlone = profile.roots !== "both";
  // Breadth-first search stops on finding the goal, and so never takes it from the queue.
  const waiting = replay.open(isQueue ? { ...frame, step: Math.min(frame.step, replay.expansions) } : frame, side);
  const value = profile.evaluation === "h" ? "h" : "f";
  const isSorted = !isQueue && profile.frontier !== "stack";
  const name = isAlone ? words.frontier : [t.start, t.goal][side];
  const tone = SIDES[side];
  const order = isSorted ? words.lowestFirst(value) : words.order[isQueue ? "queue" : "stack"];
  const expanded = words.expanded(replay.counts(frame).expanded);
  return (
    <div class={`queue side-${side}`}>
      <p>
        <b>{words.counted(name, waiting.length)}</b> {isAlone && <span class="order-note muted">{order}</span>}
      </p>
      <ol aria-label={name}>
        {Array.from(waiting.subarray(0, isRacing ? 0 : MOST_WAITING), (node) => (
          <li key={node}>
            <Picture position={replay.position(node)} />
            {isSorted ? `${value} = ${trace[value][node]}` : t.moveCount(trace.g[node])}
          </li>
        ))}
      </ol>
      {isAlone && <Legend items={[{ sign: "box", tones: [`${tone}-tint`], text: expanded }]} />}
    </div>
  );
}

export function SearchTree(props: SearchTreeProps) {
  const { replay, frame, line, isRacing } = props;
  const { t, words } = useLesson();
  const closeUp = useCloseUp();
  const hasRounds = replay.profile.frontier === "rounds";
  const story = frame.step > 0 && !isRacing ? narrate(t, replay, frame, undefined).sentence : "";
  return (
    <div class="search-tree" data-queues={!hasRounds || undefined}>
      <div class="drawing grow" role="img" aria-label={`${words.tree(frame.end - frame.first)} ${story}`}>
        <Tree
          closeUp={closeUp}
          replay={replay}
          frame={frame}
          selected={NONE}
          mustFit={line !== undefined}
          mostNodes={MOST_TREE_NODES}
          isSmooth={!isRacing}
        />
      </div>
      <div class="queues">
        {hasRounds ? (
          <p class="caption">
            <b>{t.bound(replay.bound(frame) ?? 0, replay.profile.informed, frame.round + 1)}</b>
            {words.heldSoFar(replay.counts(frame).stored)}
          </p>
        ) : (
          replay.sides.map((side) => <Queue key={side} {...props} side={side} />)
        )}
      </div>
    </div>
  );
}
