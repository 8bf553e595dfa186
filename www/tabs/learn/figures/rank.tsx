// A board's place in the sorted list, the sum that finds it, and its slot in the array.

import "./rank.css";
import { useState } from "preact/hooks";
import { type Position, play, unrank } from "#rules";
import { explain } from "../../../locales";
import { PlayerBoard } from "../../../parts/board/board";
import { Field, Segments } from "../../../ui";
import { Scroller, Table } from "../../../ui/table";
import { type BlankRank, rankOf } from "../ranks";
import { ExampleTiles } from "../tiles";
import { useLesson } from "../words";

/** @param props.worked How many cells' terms are filled in. */
function Terms({ position, blank = "last", worked }: { position: Position; blank?: BlankRank; worked: number }) {
  const { t, words } = useLesson();
  const { terms, products } = rankOf(position, blank);
  const { cells } = position;
  const soFar = (values: (string | number)[]) => values.map((value, cell) => cell < worked && value);
  const names = words.termRows;
  const rows = [
    [names.cell, ...cells.map((tile) => tile || <mark key="blank">{blank === "last" ? cells.length : 0}</mark>)],
    [names.smaller, ...soFar(terms.map(([digit]) => digit))],
    [names.factorial, ...soFar(cells.map((_, cell) => `${cells.length - 1 - cell}!`))],
    [names.product, ...soFar(products.map(t.number))],
  ];
  const sum = products.slice(0, worked).reduce((total, term) => total + term, 0);
  return (
    <>
      <Scroller name={words.terms}>
        <Table class={cells.length > 9 ? "rank-terms long" : "rank-terms"} rows={rows} />
      </Scroller>
      <b role="status">{words.sumSoFar(sum, worked === cells.length)}</b>
    </>
  );
}

/** The part of the visited array around a rank, or its beginning if no rank has been ticked. */
function Slots({ rank, slots }: { rank?: number; slots: number }) {
  const { t, words } = useLesson();
  const near = [-2, -1, 0, 1, 2].map((offset) => (rank ?? 2) + offset).filter((slot) => slot >= 0 && slot < slots);
  return (
    <>
      <div class="slots muted" aria-hidden="true">
        {near.map((slot) => (
          <div key={slot} data-own={slot === rank || undefined}>
            <b>{slot === rank && "✓"}</b>
            {t.number(slot)}
          </div>
        ))}
      </div>
      <p>{rank === undefined ? words.emptyArray : words.ownBox(slots)}</p>
    </>
  );
}

/** The two ends of the sorted list, with this board somewhere between. */
function SortedList({ start, slots }: { start: Position; slots: number }) {
  const { t, words } = useLesson();
  const ranked = (rank: number) => ({
    name: t.number(rank),
    board: play(unrank(String(rank), start.size, "last"), ""),
  });
  const gap = { name: "⋮", board: undefined };
  const rows = [ranked(0), ranked(1), ranked(2), gap, { name: "?", board: start }, gap, ranked(slots - 1)];
  return (
    <ol class="sorted" aria-label={words.sorted}>
      {rows.map(({ name, board }, index) => (
        <li key={index} class="row" aria-hidden={!board} data-own={board === start || undefined}>
          <span>{name}</span>
          <b>{board?.cells.map((tile) => tile || board.cells.length).join(" ")}</b>
        </li>
      ))}
    </ol>
  );
}

interface RankProps {
  start: Position;
  goal: Position;
  part: "array" | "list" | "terms" | "slot";
  worked: number;
}

export function Rank({ start, goal, part, worked }: RankProps) {
  const { rank, slots } = rankOf(start);
  return (
    <div class="rank" data-part={part}>
      <div class="pair">
        <ExampleTiles position={start} goal={goal} />
        <div class="stack tight">
          {part === "array" && <Slots slots={slots} />}
          {part === "list" && <SortedList start={start} slots={slots} />}
          {part === "terms" && <Terms position={start} worked={worked} />}
          {part === "slot" && <Slots rank={rank} slots={slots} />}
        </div>
      </div>
    </div>
  );
}

/** Gives what `work` throws, or `undefined` if it succeeds. */
function faultIn(work: () => unknown) {
  try {
    work();
    return undefined;
  } catch (fault) {
    return fault;
  }
}

/** The same sum on the player's board, under either convention for the blank, and the way back from a rank. */
export function OwnRank() {
  const { t, say, player } = useLesson();
  const { position } = player;
  const [blank, setBlank] = useState<BlankRank>("last");
  const [typed, setTyped] = useState<{ text: string; fault?: unknown }>({ text: "" });

  const tooLarge = faultIn(() => rankOf(position));
  if (tooLarge) return <p class="no-figure">{explain(t, tooLarge)}</p>;

  const type = (text: string) => setTyped({ text });

  function load() {
    if (!typed.text.trim()) return;
    const fault = faultIn(() => player.load(unrank(typed.text.replace(/[\s,]/g, ""), position.size, blank)));
    setTyped({ text: fault ? typed.text : "", fault });
  }

  const error = typed.fault !== undefined && explain(t, typed.fault);
  return (
    <div class="rank" data-part="own">
      <div class="pair">
        <PlayerBoard />
        <div class="stack tight">
          <Terms position={position} blank={blank} worked={position.cells.length} />
        </div>
      </div>
      <div class="buttons centred compact">
        <Segments name={say.own.blankCounts} labels={say.own.blankRanks} value={blank} onChoose={setBlank} />
        <Field label={say.own.loadRank} value={typed.text} error={error} onType={type} onEnter={load} />
      </div>
    </div>
  );
}
