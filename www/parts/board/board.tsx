import "./board.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { locate } from "../../trace/cells";
import { useSession } from "../../ui";
import { pressKey } from "./gestures";
import { type Scene, TileGrid } from "./grid";

interface BoardProps extends Scene {
  id?: string;
  /** Whether the arrow keys slide its tiles from anywhere on the page that has no other use for them. */
  takesArrows?: boolean;
  /** Whether a picture's tiles go without their small numbers. */
  hidesNumbers?: boolean;
  /** The cell that the coach points to. */
  target?: number;
}

/** The coach's marks. Their styles come with the coach. */
export type Guidance = Pick<BoardProps, "roles" | "target" | "hint">;

/** Tiles to slide. They are moved by hand inside this component, since each slide is an animation. */
export function Board({ id = "board", takesArrows, hidesNumbers, target, ...scene }: BoardProps) {
  const { t } = useSession();
  const element = useRef<HTMLDivElement>(null);
  const grid = useRef<TileGrid | undefined>(undefined);

  useLayoutEffect(() => {
    grid.current ??= new TileGrid(element.current as HTMLDivElement);
    grid.current.show(scene, t);
  });

  useLayoutEffect(() => {
    if (!takesArrows) return;
    function onKey(event: KeyboardEvent) {
      const isFree = !event.defaultPrevented && !isForField(event) && !document.querySelector("dialog");
      if (isFree && event.key.startsWith("Arrow") && grid.current) pressKey(grid.current, event);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [takesArrows]);

  const { rows, columns, cells } = scene.position;
  const [targetRow, targetColumn] = locate(scene.position, target ?? 0);
  return (
    <div
      ref={element}
      id={id}
      class="board"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
      tabIndex={0}
      aria-label={t.gridName(rows, columns)}
      data-picture={scene.picture && (hidesNumbers ? "bare" : "numbered")}
      data-coached={scene.roles && true}
      data-target={target}
      data-playing={scene.millis === undefined ? undefined : true}
      data-solved={scene.position.text === scene.goal.text || undefined}
      style={{
        "--rows": rows,
        "--columns": columns,
        "--digits": String(cells.length - 1).length,
        "--target": `${targetRow + 1} / ${targetColumn + 1} / span 1 / span 1`,
        backgroundImage: scene.picture && `url(${scene.picture})`,
      }}
    />
  );
}

/** The board of the session's game. Any other property of a `Board` may be given too. */
export function PlayerBoard(props: Partial<BoardProps>) {
  const { player } = useSession();
  const { position, survey, slides, slideMillis } = player;
  const slide = (letters: string) => player.slide(letters);
  return (
    <Board position={position} goal={survey.goal} slides={slides} millis={slideMillis} onSlide={slide} {...props} />
  );
}

/** Whether a key was pressed in a control that has its own use for keys. */
export const isForField = ({ target }: KeyboardEvent) =>
  target instanceof Element && target.matches("input:not([type=checkbox]), textarea, select");

/** Gives the page's board the keys, without drawing a ring round it. */
export function focusBoard() {
  document.getElementById("board")?.focus({ preventScroll: true, focusVisible: false });
}
