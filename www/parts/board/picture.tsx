import type { ComponentChildren } from "preact";
import { type Cells, locate, numberOn } from "../../trace/cells";
import { useSession } from "../../ui";

/** The side of a cell, in the picture's own units. */
export const CELL = 24;

interface PictureProps {
  position: Cells;
  /** The number that the tiles skip, if any. */
  missing?: number;
  /** Without a name, a screen reader reads out its tiles. */
  name?: string;
  /** For each tile that is picked out, the name of its colour. */
  tones?: Map<number, string>;
  /** More marks, to go over the tiles. */
  children?: ComponentChildren;
}

/** A small still picture of a board. A style sheet sets its size by `--picture`. */
export function Picture({ position, missing, name, tones, children }: PictureProps) {
  const { t } = useSession();
  const { rows, columns, cells } = position;
  const size = { width: columns * CELL + 4, height: rows * CELL + 4 };
  const type = { "font-size": [15, 13, 9][String(cells.length - 1).length - 1], "font-weight": 600 };
  const label = name ?? cells.map((tile) => numberOn(tile, missing) || t.blank).join(" ");
  return (
    <svg class="picture" viewBox={`0 0 ${size.width} ${size.height}`} {...size} role="img" aria-label={label}>
      <rect fill="var(--frame)" {...size} rx={5} />
      {cells.map((tile, cell) => {
        const [y, x] = locate(position, cell).map((line) => 3 + line * CELL);
        const tone = tones?.get(tile);
        return tile === 0 ? null : (
          <g key={tile} class={tone && "marked"} text-anchor="middle" {...type}>
            <rect fill={`var(--${tone ?? "tile"})`} x={x} y={y} width={CELL - 2} height={CELL - 2} rx={3} />
            <text
              fill={`var(--${tone ? "surface" : "tile-ink"})`}
              x={x + CELL / 2 - 1}
              y={y + CELL / 2 - 1}
              dy="0.35em"
            >
              {numberOn(tile, missing)}
            </text>
          </g>
        );
      })}
      {children}
    </svg>
  );
}

export function BoardFigure({ caption, ...props }: PictureProps & { caption: ComponentChildren }) {
  return (
    <figure>
      <Picture {...props} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
