// An image with four corners to drag onto the corners of the tiles.

import "./corners.css";
import { useRef, useState } from "preact/hooks";
import type { Outline } from "#photo";
import type { Shot } from "../../model/draft";
import { Button, ErrorNote, useApp } from "../../ui";
import { innerLines, isUsable, type Point, turned } from "./outline";
import { Screen } from "./screen";
import { OtherSize, UsualSizes } from "./sizes";

/** The most rows or columns that can be read from a photo, as in `src/photo/grid.rs`. */
const LONGEST_SIDE = 6;

/** How far an arrow key moves a corner, as a share of the image's longer side. Shift makes it ten times as far. */
const NUDGE = 0.004;

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

interface CornersProps {
  shot: Shot;
  instruction: string;
  /** Whether the size is settled already, as it is for the finished picture. */
  hasSize?: boolean;
  onDone(shot: Shot): void;
  onBack(): void;
}

export function CornersScreen({ shot, instruction, hasSize, onDone, onBack }: CornersProps) {
  const { t } = useApp();
  const [outline, setOutline] = useState(shot.outline);
  const obstacle = !isUsable(outline) && t.entry.cornersCross;
  const setSize = (size: Partial<Outline>) => setOutline({ ...outline, ...size });
  // The finished picture keeps the puzzle's size whichever way up it is.
  const turn = () => setOutline(hasSize ? { ...outline, corners: turned(outline).corners } : turned(outline));
  const footer = (
    <Button class="primary" blocked={obstacle} onClick={() => onDone({ ...shot, outline })}>
      {hasSize ? t.entry.matchPieces : t.entry.readTiles}
    </Button>
  );
  return (
    <Screen instruction={instruction} onBack={onBack} footer={footer}>
      <div class="entry-columns">
        <OutlinedImage shot={{ ...shot, outline }} onChange={setOutline} />
        <div class="entry-side stack snug">
          <ErrorNote message={obstacle} />
          {!hasSize && <UsualSizes size={outline} onChoose={setSize} />}
          <div class="spread top">
            {!hasSize && <OtherSize size={outline} longest={LONGEST_SIDE} onChoose={setSize} />}
            <Button onClick={turn}>{t.entry.turn}</Button>
          </div>
        </div>
      </div>
    </Screen>
  );
}

function OutlinedImage({ shot, onChange }: { shot: Shot; onChange(outline: Outline): void }) {
  const { t } = useApp();
  const { image, width, height, outline } = shot;
  const { corners } = outline;
  const frame = useRef<HTMLDivElement>(null);
  /** Where the corner is from the pointer. Keeping that lets a finger drag from beside it, and not hide it. */
  const grip = useRef<Point>([0, 0]);
  const onImage = ([x, y]: Point) => ({ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });

  function pointAt({ clientX, clientY }: PointerEvent): Point {
    const box = (frame.current as HTMLElement).getBoundingClientRect();
    return [((clientX - box.left) * width) / box.width, ((clientY - box.top) * height) / box.height];
  }

  function move(corner: number, [x, y]: Point, [across, down]: Point) {
    const inside: Point = [Math.max(0, Math.min(x + across, width)), Math.max(0, Math.min(y + down, height))];
    onChange({ ...outline, corners: corners.with(corner, inside) });
  }

  function handle(place: Point, corner: number) {
    function onPointerDown(event: PointerEvent) {
      const [x, y] = pointAt(event);
      grip.current = [place[0] - x, place[1] - y];
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    }
    function onPointerMove(event: PointerEvent) {
      const isHeld = (event.currentTarget as Element).hasPointerCapture(event.pointerId);
      if (isHeld) move(corner, pointAt(event), grip.current);
    }
    function onKeyDown(event: KeyboardEvent) {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const [across, down] = ARROWS[event.key];
      const distance = NUDGE * Math.max(width, height) * (event.shiftKey ? 10 : 1);
      move(corner, place, [across * distance, down * distance]);
    }
    return (
      <button
        key={corner}
        type="button"
        class="handle"
        aria-label={t.entry.cornerName(corner)}
        style={onImage(place)}
        {...{ onPointerDown, onPointerMove, onKeyDown }}
      />
    );
  }

  const lines = isUsable(outline) ? innerLines(outline) : [];
  const path = `M${corners.join("L")}Z${lines.map((ends) => `M${ends.join("L")}`).join("")}`;
  const topMiddle: Point = [(corners[0][0] + corners[1][0]) / 2, (corners[0][1] + corners[1][1]) / 2];
  return (
    <div ref={frame} class="outlined" style={{ "--aspect": width / height }}>
      <img src={image} alt={t.entry.yourPhoto} width={width} height={height} draggable={false} />
      <svg class="fill" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <path class="halo" d={path} />
        <path d={path} />
      </svg>
      <span class="top-side small" style={onImage(topMiddle)}>
        {t.entry.top}
      </span>
      {corners.map(handle)}
    </div>
  );
}
