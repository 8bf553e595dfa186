// The board that the reader has selected: its values, and how its h is worked out.

import "./inspector.css";
import type { Working } from "#solver";
import type { Words } from "../../../locales";
import { Picture } from "../../../parts/board/picture";
import { ask } from "../../../solver/client";
import { textOf } from "../../../trace/cells";
import { nameOfStatus } from "../../../trace/narration";
import { shownValues } from "../../../trace/pseudocode";
import { type Frame, GOAL, type Replay } from "../../../trace/replay";
import { Button, ErrorNote, IconButton, useApp, useWork } from "../../../ui";

/** One part of an estimate. Its tone colours both it and its tiles on the board. */
interface Term {
  tiles: number[];
  cost: number;
  tone: string;
  name?: string;
}

const TONES = ["start", "goal", "right"];

function termsOf(t: Words, cells: number[], { costs, conflicts, groups }: Working): Term[] {
  if (groups.length > 0) return groups.map((group, index) => ({ ...group, tone: TONES[index % TONES.length] }));
  return [
    ...cells.map((tile, cell) => ({ tiles: [tile], cost: costs[cell], tone: TONES[0] })).filter(({ cost }) => cost > 0),
    ...conflicts.map((line) => ({ ...line, tone: TONES[1], name: line.isRow ? t.working.row : t.working.column })),
  ];
}

interface InspectorProps {
  replay: Replay;
  frame: Frame;
  node: number;
  onLoad(board: string): void;
  onClose(): void;
}

export function Inspector({ replay, frame, node, onLoad, onClose }: InspectorProps) {
  const { t } = useApp();
  const { g, side, result, plan } = replay.trace;
  const { heuristic } = result;
  const position = replay.position(node);
  const board = textOf(position);
  const fromGoal = side[node] === GOAL;
  const goal = fromGoal ? replay.start.text : plan.goal;
  const request = heuristic && { heuristic, board, goal };
  const working = useWork(request && ((signal) => ask("working", request, signal)), [heuristic, board, goal]);
  const terms = working.result ? termsOf(t, position.cells, working.result) : [];
  const tones = new Map(terms.flatMap(({ tiles, tone }) => tiles.map((tile) => [tile, tone] as const)));
  const values = plan.profile.evaluation ? shownValues(plan.profile) : [];
  const status = nameOfStatus(t, replay, replay.status(node, frame));

  return (
    <div class="inspector buttons top framed compact">
      <Picture position={position} tones={tones} />
      <div class="grow" role="status">
        <p>{t.inspect(replay.number(node, frame), status, g[node], fromGoal)}</p>
        <b>{values.map((value) => `${value}\u00a0=\u00a0${replay.trace[value][node]}`).join(", ")}</b>
      </div>
      <IconButton icon="close" name={t.close} onClick={onClose} />
      {heuristic && working.result && (
        <div class="working-out">
          {fromGoal && <p>{t.working.fromGoal}</p>}
          <p class="muted">{t.working.ways[heuristic]}</p>
          <ul class="terms buttons snug">
            {terms.map(({ tiles, cost, tone, name }, index) => (
              <li key={`${tiles} ${name}`}>
                <span style={{ background: `var(--${tone})` }}>{[...tiles, name].filter(Boolean).join(" ")}</span>
                <b>{index > 0 ? ` +${cost}` : ` ${cost}`}</b>
              </li>
            ))}
            <li>
              <b>{terms.length > 0 ? `= ${working.result.h}` : "h = 0"}</b>
            </li>
          </ul>
        </div>
      )}
      <ErrorNote message={working.error} />
      <Button onClick={() => onLoad(board)}>{t.loadBoard}</Button>
    </div>
  );
}
