import "./picture.css";
import { type ComponentChildren, Fragment } from "preact";
import { type Cells, locate } from "../../trace/cells";
import { useSession } from "../../ui";

/** The side of a cell, in the picture's own units. */
export const CELL = 24;

interface PictureProps {
  position: Cells;
  name: string;
  /** A tile to pick out. */
  marked?: number;
  /** By tile: a number by which a style sheet can colour it, in `data-tone`. */
  tones?: Map<number, number>;
  /** More marks, to go over the tiles. */
  children?: ComponentChildren;
}

/** A small still picture of a board. */
export function Picture({ position, name, marked, tones, children }: PictureProps) {
  const width = position.columns * CELL + 4;
  const height = position.rows * CELL + 4;
  const fontSize = [15, 13, 9][String(position.cells.length - 1).length - 1];
  return (
    <svg class="picture" viewBox={`0 0 ${width} ${height}`} width={width} height={height} role="img" aria-label={name}>
      <rect class="frame" width={width} height={height} rx={5} />
      {position.cells.map((tile, cell) => {
        if (tile === 0) return null;
        const [y, x] = locate(position, cell).map((line) => 3 + line * CELL);
        const kind = tile === marked ? "marked" : "face";
        return (
          <Fragment key={tile}>
            <rect class={kind} data-tone={tones?.get(tile)} x={x} y={y} width={CELL - 2} height={CELL - 2} rx={3} />
            <text x={x + CELL / 2 - 1} y={y + CELL / 2 - 1} dy="0.35em" font-size={fontSize}>
              {tile}
            </text>
          </Fragment>
        );
      })}
      {children}
    </svg>
  );
}

/** A picture whose name reads out its tiles. */
export function SpokenPicture(props: Omit<PictureProps, "name">) {
  const { t } = useSession();
  return <Picture {...props} name={props.position.cells.map((tile) => tile || t.blank).join(" ")} />;
}

export function BoardFigure({ caption, ...props }: Omit<PictureProps, "name"> & { caption: ComponentChildren }) {
  return (
    <figure class="board-figure">
      <SpokenPicture {...props} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
