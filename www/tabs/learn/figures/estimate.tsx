// How an estimate adds up: tile by tile, or group by group.

import type { Position } from "#rules";
import type { Working } from "#solver";
import { BoardFigure, CELL } from "../../../parts/board/picture";
import { locate } from "../../../trace/cells";
import { useLesson } from "../words";

/** Each tile's cost, on its corner. */
function Badges({ position, costs }: { position: Position; costs: number[] }) {
  return costs.map((cost, cell) => {
    if (cost === 0) return null;
    const [row, column] = locate(position, cell);
    return (
      <g key={cell} text-anchor="middle" transform={`translate(${(column + 1) * CELL - 1.5} ${row * CELL + 5.5})`}>
        <circle fill="var(--start)" r={4} />
        <text fill="var(--surface)" font-size={6.5} dy="0.35em">
          {cost}
        </text>
      </g>
    );
  });
}

export function Estimate({ start, goal, working }: { start: Position; goal: Position; working: Working }) {
  const { t, say } = useLesson();
  const { groups, costs, h } = working;
  const terms = groups.length > 0 ? groups.map(({ cost }) => cost) : costs.filter(Boolean);
  const only = (tiles: number[]) => ({ ...start, cells: start.cells.map((tile) => (tiles.includes(tile) ? tile : 0)) });
  return (
    <div class="estimate">
      <div class="pair" style={{ "--boards": groups.length || 2 }}>
        {groups.map(({ tiles, cost }) => (
          <BoardFigure key={tiles[0]} position={only(tiles)} caption={say.figures.groupCost(cost)} />
        ))}
        {groups.length === 0 && (
          <>
            <BoardFigure position={start} caption={t.start}>
              <Badges position={start} costs={costs} />
            </BoardFigure>
            <BoardFigure position={goal} caption={t.goal} />
          </>
        )}
      </div>
      <p>
        {`h = ${terms.join(" + ")} = `}
        <b>{h}</b>
      </p>
    </div>
  );
}
