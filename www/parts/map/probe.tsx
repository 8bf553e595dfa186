// Pointing at a dot, by mouse, finger or keys, shows its board.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { textOf } from "../../trace/cells";
import { Button, IconButton, useApp } from "../../ui";
import { Picture } from "../board/picture";
import type { Projection } from "./projection";
import { boardAt } from "./terrain";

/** How far a dot may be from the pointer, in pixels. */
const REACH = 24;

/** The head start, in pixels, of a dot that a search has marked. */
const FAVOUR = 5;

/** For each arrow, the change of column and of row. */
const STEPS: Record<string, number[]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

interface Choice {
  projection: Projection;
  dot: number;
  by: "mouse" | "keys" | "touch";
}

interface ProbeProps {
  projection: Projection;
  picture: { description: string; route?: ArrayLike<number> };
  isMarked(dot: number): boolean;
  takesFocus?: boolean;
  onLoad?(board: string): void;
  children: ComponentChildren;
}

/** The start is loaded already, and the goal has nothing to show. */
const isEnd = ({ projection, dot }: Choice) =>
  [0, -1].some((index) => projection.terrain.solutions[0].at(index) === dot);

export function Probe({ projection, picture, isMarked, takesFocus, onLoad, children }: ProbeProps) {
  const { t } = useApp();
  const [lastChoice, setChoice] = useState<Choice>();
  const choice = lastChoice?.projection === projection ? lastChoice : undefined;
  const isMouse = useRef(true);
  const canLoad = choice && onLoad && !isEnd(choice);

  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) area.current?.focus();
  }, []);

  function choose(dot: number | undefined, by: Choice["by"] = "mouse") {
    if (dot !== choice?.dot || by !== choice?.by) setChoice(dot === undefined ? undefined : { projection, dot, by });
  }

  function loadChosen() {
    if (!canLoad) return;
    choose(undefined);
    onLoad(textOf(boardAt(projection.terrain, choice.dot).position));
  }

  function nearest(x: number, y: number, reach: number, isAllowed = (_dot: number) => true) {
    const { xs, ys } = projection;
    const route = new Set(Array.from(picture.route ?? []));
    let best: number | undefined;
    let least = reach;
    for (let dot = 0; dot < xs.length; dot++) {
      if (Math.abs(xs[dot] - x) > least + FAVOUR || Math.abs(ys[dot] - y) > least + FAVOUR || !isAllowed(dot)) continue;
      const away = Math.hypot(xs[dot] - x, ys[dot] - y) - (isMarked(dot) || route.has(dot) ? FAVOUR : 0);
      if (away >= least) continue;
      best = dot;
      least = away;
    }
    return best;
  }

  function dotUnder({ clientX, clientY, currentTarget }: MouseEvent) {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    return nearest(clientX - left, clientY - top, REACH);
  }

  function onClick(event: MouseEvent) {
    // A finger cannot hover, so its tap only shows the board, with a button to load it.
    if (!isMouse.current) choose(dotUnder(event), "touch");
    // A click's place is rounded to a whole pixel, and may be nearer another dot than the one on the card.
    // The second half of a double click would land on the map of the board that the first loaded.
    else if (event.detail < 2) loadChosen();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { terrain, x, y } = projection;
    const step = STEPS[event.key];
    isMouse.current = true;
    if (step && !choice) choose(terrain.solutions[0][0], "keys");
    else if (!choice) return;
    else if (step) {
      const column = terrain.columns[choice.dot] + step[0];
      const row = terrain.rows[choice.dot] + step[1];
      // Cells can be empty, so any dot that lies that way will do.
      const isOnward = (dot: number) =>
        step[0] * (terrain.columns[dot] - column) + step[1] * (terrain.rows[dot] - row) >= 0;
      choose(nearest(x(column), y(row), Infinity, isOnward) ?? choice.dot, "keys");
    } else if (event.key === "Enter") loadChosen();
    else if (event.key === "Escape") choose(undefined);
    else return;
    event.preventDefault();
  }

  const attributes = {
    "aria-label": picture.description,
    onPointerDown(event: PointerEvent) {
      isMouse.current = event.pointerType === "mouse";
      // The map may have appeared under a mouse that was at rest.
      if (isMouse.current && !choice) choose(dotUnder(event));
    },
    onPointerMove: (event: PointerEvent) => event.pointerType === "mouse" && choose(dotUnder(event)),
    onPointerLeave: (event: PointerEvent) => event.pointerType === "mouse" && choose(undefined),
    // Safari does not focus a button that is tapped, so a finger's card stays until it is closed.
    onBlur: () => isMouse.current && choose(undefined),
    onClick,
    onKeyDown,
  };
  const role = onLoad
    ? ({ role: "application", tabIndex: 0, "aria-description": t.map.keys } as const)
    : ({ role: "img" } as const);
  return (
    <>
      <div ref={area} class="fill" {...role} {...attributes} style={{ cursor: canLoad ? "pointer" : "" }}>
        {children}
      </div>
      <div role="status" aria-live={choice?.by === "keys" ? "polite" : "off"} class="contents">
        {choice && <Card choice={choice} onLoad={canLoad ? loadChosen : undefined} onClose={() => choose(undefined)} />}
      </div>
    </>
  );
}

/** The chosen dot's board and distances. */
function Card({ choice, onLoad, onClose }: { choice: Choice; onLoad?(): void; onClose(): void }) {
  const { projection, dot, by } = choice;
  const { t } = useApp();
  const card = useRef<HTMLDivElement>(null);
  const { position, fromStart, fromGoal, detour } = boardAt(projection.terrain, dot);
  const x = projection.xs[dot];
  const y = projection.ys[dot];

  // Its place depends on its size, which is known only once it has been laid out.
  useLayoutEffect(() => {
    if (!card.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = card.current;
    const left = Math.max(4, Math.min(x - width / 2, projection.width - width - 4));
    style.translate = `${left}px ${y > height + 18 ? y - height - 14 : y + 14}px`;
  });

  return (
    <>
      <div class="ring" style={{ translate: `${x}px ${y}px` }} />
      <div ref={card} class="tip row framed compact">
        <Picture position={position} />
        <div>
          {t.map.facts(fromStart, fromGoal, detour).map((fact) => (
            <p key={fact}>{fact}</p>
          ))}
          {onLoad &&
            (by === "touch" ? (
              <Button onClick={onLoad}>{t.loadBoard}</Button>
            ) : (
              <p class="muted">{t.map.toLoad[by]}</p>
            ))}
        </div>
        {by === "touch" && <IconButton icon="close" name={t.close} onClick={onClose} />}
      </div>
    </>
  );
}
