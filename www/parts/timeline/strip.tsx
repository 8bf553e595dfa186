import "./strip.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isMidPush } from "../../model/game";
import { IconButton, Segments, useSession } from "../../ui";

/** The way that the tile goes, for each move of the blank. */
export const TILE_ARROWS: Record<string, string> = { u: "↓", d: "↑", l: "→", r: "←" };

/** A phone has two rows of ten under its step buttons, but any 3x3 answer is worth seeing whole. */
function pageLength(moves: number, isRoomy?: boolean) {
  if (isRoomy) return 120;
  return moves > 40 ? 20 : 40;
}

export interface StripProps {
  /** Whether there is room to list many moves at a time. */
  isRoomy?: boolean;
  /** The numbers of the moves to mark as losing ground. */
  lostGround?: Uint32Array;
  /** More buttons for the row under the moves. */
  children?: ComponentChildren;
}

/**
 * The moves as letters or tile numbers to click. A long list is shown a page at a time, and never
 * scrolls, so that nothing moves under a finger.
 */
export function Strip({ isRoomy, lostGround, children }: StripProps) {
  const { t, player } = useSession();
  const { game, line, position, notation } = player;
  const { moves, step, astray } = line;
  // The step that each button leads to. Only tiles are listed by the push.
  const isByPush = notation === "tiles" && player.puzzle.entered;
  const allSteps = Array.from(moves, (_, index) => index + 1);
  const stops = isByPush ? allSteps.filter((stop) => !isMidPush(player.puzzle, moves, stop)) : allSteps;
  const made = stops.findLastIndex((stop) => stop <= step) + 1;

  // The list goes back from a page that was turned to as soon as the game moves on.
  const [turned, setTurned] = useState<{ game: object; page: number }>();
  const length = pageLength(stops.length, isRoomy);
  const lastPage = Math.max(Math.ceil(stops.length / length) - 1, 0);
  const litPage = Math.floor(Math.max(made - 1, 0) / length);
  const page = turned?.game === game ? Math.min(turned.page, lastPage) : litPage;
  function turnTo(other: number) {
    player.pause();
    setTurned({ game, page: other });
  }

  // The moves are one stop for Tab, and the arrows go along them.
  const strip = useRef<HTMLDivElement>(null);
  const tabStop = page === litPage ? Math.max(made, 1) : page * length + 1;
  const hadFocus = strip.current?.matches(":focus-within");
  useLayoutEffect(() => {
    if (hadFocus) strip.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  });
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    event.preventDefault();
    event.stopPropagation();
    player.stepBy(event.key === "ArrowLeft" ? -1 : 1);
  }

  function cell(number: number) {
    // The last page is as tall as the others.
    if (number > stops.length) return <i key={number} />;
    const stop = stops[number - 1];
    const text =
      (notation === "tiles" ? player.tiles : moves)[stop - 1] + (isByPush ? TILE_ARROWS[moves[stop - 1]] : "");
    const isWasted = lostGround?.includes(stop) ?? false;
    return (
      <button
        key={number}
        type="button"
        tabIndex={number === tabStop ? 0 : -1}
        aria-label={t.moveName(number, text, isWasted)}
        aria-current={stop === step && !astray ? "step" : undefined}
        data-next={(number === made + 1 && player.isOnAnswer) || undefined}
        data-made={number <= made || undefined}
        data-wasted={isWasted || undefined}
        onClick={() => player.seek(stop)}
      >
        {text}
      </button>
    );
  }

  const digits = notation === "tiles" ? String(position.cells.length - 1).length : undefined;
  return (
    <>
      <div
        ref={strip}
        class="strip"
        role="toolbar"
        aria-label={t.moves}
        data-digits={digits}
        data-pushes={isByPush || undefined}
        onKeyDown={onKeyDown}
      >
        {Array.from({ length: lastPage > 0 ? length : stops.length }, (_, index) => cell(page * length + index + 1))}
      </div>
      <div class="spread snug list-tools small not-presented">
        <Segments
          name={t.notation}
          labels={t.notations}
          value={notation}
          onChoose={(chosen) => player.setNotation(chosen)}
        />
        {lastPage > 0 && (
          <div class="pager row muted">
            <span>{`${page + 1}/${lastPage + 1}`}</span>
            <IconButton
              icon="up"
              name={t.earlierMoves}
              blocked={page === 0 && t.atStart}
              onClick={() => turnTo(page - 1)}
            />
            <IconButton
              icon="down"
              name={t.laterMoves}
              blocked={page === lastPage && t.atEnd}
              onClick={() => turnTo(page + 1)}
            />
          </div>
        )}
        {children}
      </div>
    </>
  );
}
