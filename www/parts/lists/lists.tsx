// OPEN and CLOSED, whole, for each side of a search.

import "./lists.css";
import type { ReadonlySignal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import type { Words } from "../../locales";
import { textOf } from "../../trace/cells";
import { shownValues } from "../../trace/pseudocode";
import { type Frame, GOAL, NONE, type Replay, START } from "../../trace/replay";
import { Button, useApp } from "../../ui";
import { LongList } from "./long-list";

/** Up to this many cells, each tile is one digit, and a board fits in a row. */
const MOST_COMPACT_CELLS = 10;

const KINDS = ["open", "closed"] as const;
type Kind = (typeof KINDS)[number];

interface SearchListsProps {
  replay: Replay;
  /** The frame that each kind of list shows. They are signals, so that the two can be drawn at different times. */
  frames: Record<Kind, ReadonlySignal<Frame>>;
  selected: number;
  /** Rows that nobody could read are not worth their time, so they stand still and fade. */
  isRacing: boolean;
  onChoose(node: number, byPointer: boolean): void;
}

function nameOf(t: Words, { profile }: Replay, side: number, kind: Kind) {
  return profile.roots === "both" ? `${[t.start, t.goal][side]} ${t.lists[kind]}` : t.lists[kind];
}

/** The columns of g, h and f. Each is as wide as this search ever needs, so that it holds still. */
function columnsOf(t: Words, { profile, trace, rules }: Replay) {
  return shownValues(profile).map((value) => {
    let highest = 10;
    for (const number of trace[value]) highest = Math.max(highest, number);
    const decimals = value === "f" && !Number.isInteger(rules.weight) ? 1.5 : 0;
    return { value, digits: t.number(Math.floor(highest)).length + decimals };
  });
}

/** The frame of one kind of list. During a race it stays as it was, and its signal is not listened to. */
function useListFrame({ frames, isRacing }: SearchListsProps, kind: Kind) {
  const stillFrame = useMemo(() => frames[kind].peek(), [isRacing, kind]);
  return isRacing ? stillFrame : frames[kind].value;
}

export function SearchLists(props: SearchListsProps) {
  const { t } = useApp();
  const { replay, isRacing } = props;
  const columns = useMemo(() => columnsOf(t, replay), [t, replay]);
  const [side] = replay.sides;
  return (
    <div
      class="lists"
      inert={isRacing}
      data-frontier={replay.profile.frontier}
      style={{ "--number-digits": `#${replay.expansions}`.length }}
    >
      {replay.sides.length > 1 ? (
        <OneOfFour {...props} columns={columns} />
      ) : (
        KINDS.map((kind) => <List key={kind} {...props} columns={columns} side={side} kind={kind} />)
      )}
    </div>
  );
}

type WithColumns = SearchListsProps & { columns: ReturnType<typeof columnsOf> };

/** Four lists would have two rows each, so one is shown at a time. Until the reader picks one, it is the queue that goes next. */
function OneOfFour(props: WithColumns) {
  const { t } = useApp();
  const { replay } = props;
  const frame = useListFrame(props, "open");
  const [picked, setPicked] = useState<{ side: number; kind: Kind }>();
  if (frame.isPastCap) return null;
  const { expanded, side: sideOf } = replay.trace;
  const next = expanded[Math.min(frame.step, replay.expansions - 1)] ?? NONE;
  const shown = picked ?? { side: sideOf[next] ?? START, kind: "open" };
  return (
    <>
      <div class="list-switch">
        {KINDS.flatMap((kind) =>
          [START, GOAL].map((side) => (
            <Button
              key={`${kind} ${side}`}
              class={`row side-${side}`}
              aria-pressed={side === shown.side && kind === shown.kind}
              onClick={() => setPicked({ side, kind })}
            >
              <b>{nameOf(t, replay, side, kind)}</b> {t.compact(replay[kind](frame, side).length)}
            </Button>
          )),
        )}
      </div>
      <List key={shown.kind} {...props} {...shown} />
    </>
  );
}

function List(props: WithColumns & { side: number; kind: Kind }) {
  const { t } = useApp();
  const { replay, columns, side, kind } = props;
  const { trace } = replay;
  const frame = useListFrame(props, kind);
  const nodes = useMemo(() => (frame.isPastCap ? undefined : replay[kind](frame, side)), [replay, kind, frame, side]);
  if (!nodes) return null;
  const name = nameOf(t, replay, side, kind);

  /** A larger board would be cut short, so its row says how it was reached. */
  function describe(node: number) {
    if (replay.start.cells.length <= MOST_COMPACT_CELLS) return textOf(replay.position(node), "", " ");
    if (trace.g[node] === 0) return [t.start, t.goal][side];
    return t.lists.origin(trace.left[trace.parent[node]], "↑↓←→"[trace.direction[node]]);
  }

  return (
    <div class={`list ${kind} side-${side}`}>
      <div class="list-head row snug">
        <p title={t.lists.help[kind]}>
          <b>{name}</b>{" "}
          <span class="muted">{kind === "open" ? t.lists.waiting(nodes.length) : t.lists.done(nodes.length)}</span>
        </p>
        {columns.map(({ value, digits }) => (
          <i key={value} class="muted" aria-hidden="true" style={{ "--digits": digits }}>
            {value}
          </i>
        ))}
      </div>
      <LongList
        name={name}
        items={nodes}
        anchor={kind === "open" ? "first" : "last"}
        chosen={props.selected}
        onChoose={props.onChoose}
      >
        {(node) => (
          <>
            {/* An expanded board has a number, which is the step that expanded it. */}
            {kind === "closed" && <b>{`#${trace.left[node]}`}</b>}
            <code>{describe(node)}</code>
            {columns.map(({ value, digits }) => (
              <i key={value} data-name={value} style={{ "--digits": digits }}>
                {t.number(trace[value][node])}
              </i>
            ))}
          </>
        )}
      </LongList>
    </div>
  );
}
