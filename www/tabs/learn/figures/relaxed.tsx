// The tiles going home under relaxed rules, by which they may share a square.

import "./relaxed.css";
import type { Position } from "#rules";
import { BoardFigure, CELL } from "../../../parts/board/picture";
import { locate } from "../../../trace/cells";
import { paint } from "../../../ui/chart";
import { useLesson } from "../words";

interface RelaxedProps {
  start: Position;
  goal: Position;
  /** Whether a tile reaches any square in one move. If not, it goes one square at a time. */
  canJump: boolean;
  made: number;
}

type Move = { tile: number; cell: number };

/** The moves that take each tile home in turn. A tile that cannot jump goes along its row first. */
function movesHome({ start, goal, canJump }: RelaxedProps): Move[] {
  const moves: Move[] = [];
  for (const [home, tile] of goal.cells.entries()) {
    let cell = tile ? start.cells.indexOf(tile) : home;
    while (cell !== home) {
      const across = Math.sign(locate(goal, home)[1] - locate(goal, cell)[1]);
      cell = canJump ? home : cell + (across || Math.sign(home - cell) * goal.columns);
      moves.push({ tile, cell });
    }
  }
  return moves;
}

/** Tiles that share a square shrink, and lie along its diagonal. */
function LooseTiles({ start, moves }: { start: Position; moves: Move[] }) {
  const tiles = start.cells.filter(Boolean);
  const cellOf = (tile: number) => moves.findLast((move) => move.tile === tile)?.cell ?? start.cells.indexOf(tile);
  return tiles.map((tile) => {
    const [row, column] = locate(start, cellOf(tile));
    const sharing = tiles.filter((other) => cellOf(other) === cellOf(tile));
    const scale = sharing.length > 1 ? 0.6 : 1;
    const nudge = sharing.indexOf(tile) * ((1 - scale) / Math.max(sharing.length - 1, 1)) * (CELL - 2);
    const transform = `translate(${3 + column * CELL + nudge}px, ${3 + row * CELL + nudge}px) scale(${scale})`;
    const isMoving = tile === moves.at(-1)?.tile;
    return (
      <g key={tile} class="loose-tile" style={{ transform }}>
        <rect fill={paint(isMoving ? "start" : "tile")} width={CELL - 2} height={CELL - 2} rx={3} />
        <text fill={paint(isMoving ? "surface" : "tile-ink")} x={CELL / 2 - 1} y={CELL / 2 - 1} dy="0.35em">
          {tile}
        </text>
      </g>
    );
  });
}

export function Relaxed(props: RelaxedProps) {
  const { t, words } = useLesson();
  const { start, canJump, made } = props;
  const all = movesHome(props);
  const empty = { ...start, cells: start.cells.map(() => 0) };
  return (
    <div class="estimate">
      <div class="pair" style={{ "--boards": 2 }}>
        <BoardFigure position={start} caption={t.start} />
        <BoardFigure position={empty} name={words.relaxed(canJump)} caption={words.relaxed(canJump)}>
          <LooseTiles start={start} moves={all.slice(0, made)} />
        </BoardFigure>
      </div>
      <p>
        <b>{made < all.length ? words.soFar(made) : words.solvedIn(made)}</b>
      </p>
    </div>
  );
}
