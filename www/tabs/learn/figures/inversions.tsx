// The tiles in a row, with an arc over each inversion, and what the last tap did to them.

import { type Position, parity, play, tilesSlid } from "#rules";
import type { Room } from "../../../ui";
import { Label, Line, paint } from "../../../ui/chart";
import { useLesson } from "../words";

export interface Tapped {
  position: Position;
  /** The tap that led to it. */
  tap: { before: Position; letters: string } | undefined;
}

const ARCS = {
  kept: { tone: "muted", width: 1.5 },
  made: { tone: "start", width: 4 },
  undone: { tone: "goal", width: 2, dashes: "4 4" },
};

/** The inversions as pairs of tiles, the larger first. */
function pairsOf({ text, cells }: Position) {
  return new Set(parity(text).inversions.map(([one, other]) => `${cells[one]} ${cells[other]}`));
}

const countOnlyIn = (one: Set<string>, other: Set<string>) => [...one].filter((pair) => !other.has(pair)).length;

/** For each tile that a tap slid, the inversions that it made and undid. */
function jumpsOf(tap: Tapped["tap"]) {
  if (!tap) return [];
  const pairsAfter = (moves: number) => pairsOf(play(tap.before.text, tap.letters.slice(0, moves)));
  return Array.from(tilesSlid(tap.before.text, tap.letters), (tile, index) => {
    const before = pairsAfter(index);
    const after = pairsAfter(index + 1);
    return { tile, made: countOnlyIn(after, before), undone: countOnlyIn(before, after) };
  });
}

export function InversionCount({ position, tap }: Tapped) {
  const { words } = useLesson();
  const jumps = jumpsOf(tap);
  return (
    <p role="status">
      <b>{words.inversions(pairsOf(position).size)}</b> {!tap && <span class="not-printed">{words.moveToSee}</span>}
      {tap && (jumps.length > 1 ? words.jumps(jumps) : words.jump(jumps[0]))}
    </p>
  );
}

export function Arcs({ position, tap, width, height, em }: Tapped & Room) {
  const { words } = useLesson();
  const row = position.cells.filter(Boolean);
  const moved = jumpsOf(tap).map(({ tile }) => tile);
  const pairs = pairsOf(position);
  const before = pairsOf(tap?.before ?? position);
  const pitch = Math.min(width / row.length, 4.5 * em);
  const side = Math.min(pitch * 0.86, 2.8 * em);
  const base = height - side - 2;
  const x = (tile: number) => (width - pitch * row.length) / 2 + (row.indexOf(tile) + 0.5) * pitch;

  const lookOf = (tile: number) =>
    moved.includes(tile)
      ? { fill: paint("start-tint"), stroke: paint("start") }
      : { fill: "none", stroke: paint("line") };

  const arcs = [...new Set([...pairs, ...before])].map((pair) => {
    const [from, to] = pair.split(" ").map((tile) => x(Number(tile)));
    const span = Math.abs(to - from) / (pitch * (row.length - 1));
    // A Bézier curve reaches three quarters of the way to its control points.
    const top = base - (span ** 0.6 * (base - 4)) / 0.75;
    const change = !pairs.has(pair) ? "undone" : before.has(pair) ? "kept" : "made";
    return (
      <Line key={pair} class="arc" {...ARCS[change]} d={`M${from} ${base}C${from} ${top} ${to} ${top} ${to} ${base}`} />
    );
  });
  return (
    <>
      {arcs.length > 0 ? arcs : <Label at={[width / 2, base / 2]} text={words.noInversions} />}
      {row.map((tile) => (
        <g key={tile} font-size={side * 0.55}>
          <rect {...lookOf(tile)} x={x(tile) - side / 2} y={base} width={side} height={side} rx={side / 6} />
          <Label at={[x(tile), base + side / 2]} bold="ink" text={tile} />
        </g>
      ))}
    </>
  );
}
