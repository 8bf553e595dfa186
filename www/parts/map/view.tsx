// One map: the cloud of all boards, a search's marks on it, and a route.

import "./view.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Words } from "../../locales";
import { type Room, useApp, useRoom, watchMedium } from "../../ui";
import { viewBoxOf } from "../../ui/chart";
import { Ends, Ground } from "./axes";
import { Backdrop, Dots } from "./dots";
import type { Marks } from "./marks";
import { Probe } from "./probe";
import { type Projection, project } from "./projection";
import { kindOfRoute, Route, trail } from "./routes";
import type { Terrain } from "./terrain";

export interface MapPicture {
  terrain: Terrain;
  /** The map in words, for those who cannot see it. */
  description: string;
  marks?: Marks;
  /** How far the search has gone. */
  step?: number;
  /** The dots of a solution. */
  route?: ArrayLike<number>;
  /** The numbers of its moves that lose ground. */
  wasted?: ArrayLike<number>;
  /** The dots from a root to the marker. */
  branch?: ArrayLike<number>;
  /** The dot of the board that matters now. */
  marker?: number;
}

/** Making the cloud takes several frames, so it waits for a dragged window to rest for this long. */
const REST_MILLIS = 80;

/** The last backdrop of each terrain. Maps that are side by side have one size, and so share it. */
const backdrops = new WeakMap<Terrain, { size: string; backdrop: Backdrop }>();

export function backdropFor(terrain: Terrain, room: Room, isSmall: boolean) {
  const size = JSON.stringify([room, isSmall, devicePixelRatio]);
  let kept = backdrops.get(terrain);
  if (kept?.size !== size) {
    kept = { size, backdrop: new Backdrop(project(terrain, room, isSmall)) };
    backdrops.set(terrain, kept);
  }
  return kept.backdrop;
}

interface MapViewProps {
  /** While there is none, the map keeps its room and is blank. */
  picture: MapPicture | undefined;
  /** A small map has no axes, and its dots cannot be pointed at. */
  isSmall?: boolean;
  /** Whether it takes the focus when it appears. */
  takesFocus?: boolean;
  /** It takes a board that was chosen on the map. */
  onLoad?(board: string): void;
}

export function MapView({ picture, isSmall = false, takesFocus, onLoad }: MapViewProps) {
  const { t } = useApp();
  const [box, room] = useRoom<HTMLDivElement>(REST_MILLIS);
  const dots = useRef<Dots | undefined>(undefined);
  const fits = room && Math.min(room.width, room.height) > 6 * room.em;
  const backdrop = picture && fits ? backdropFor(picture.terrain, room, isSmall) : undefined;

  const layers = picture && backdrop && (
    <div aria-hidden="true">
      <GroundLayer t={t} projection={backdrop.projection} />
      <DotsLayer backdrop={backdrop} picture={picture} painted={dots} />
      <RouteLayers projection={backdrop.projection} picture={picture} />
      <Marker projection={backdrop.projection} dot={picture.marker} />
    </div>
  );
  const isMarked = (dot: number) => Boolean(dots.current?.marks[dot]);
  return (
    <div ref={box} class={isSmall ? "map small" : "map"}>
      {picture && isSmall && (
        <div role="img" aria-label={picture.description}>
          {layers}
        </div>
      )}
      {picture && backdrop && !isSmall && (
        <Probe
          projection={backdrop.projection}
          picture={picture}
          isMarked={isMarked}
          takesFocus={takesFocus}
          onLoad={onLoad}
        >
          {layers}
        </Probe>
      )}
    </div>
  );
}

/** The ground has hundreds of parts, and does not change from step to step. */
export function GroundLayer({ t, projection }: { t: Words; projection: Projection }) {
  return useMemo(
    () => (
      <svg class="chart" viewBox={viewBoxOf(projection)} aria-hidden="true">
        <Ground t={t} projection={projection} />
      </svg>
    ),
    [t, projection],
  );
}

/** The canvas is painted by hand, and only the dots that differ from the last step are painted again. */
function DotsLayer({
  backdrop,
  picture,
  painted,
}: {
  backdrop: Backdrop;
  picture: MapPicture;
  painted: { current?: Dots };
}) {
  const { marks, step = 0 } = picture;
  const canvas = useRef<HTMLCanvasElement>(null);
  const goToStep = useRef<((step: number) => void) | undefined>(undefined);
  const [colourChanges, setColourChanges] = useState(0);
  useLayoutEffect(() => watchMedium(() => setColourChanges((count) => count + 1)), []);
  useLayoutEffect(() => {
    painted.current = new Dots(canvas.current as HTMLCanvasElement, backdrop, marks?.dots ?? new Uint32Array());
    goToStep.current = marks?.begin(painted.current);
  }, [backdrop, marks, colourChanges]);
  useLayoutEffect(() => {
    goToStep.current?.(step);
    painted.current?.flush();
  });
  return <canvas ref={canvas} />;
}

export function RouteLayers({
  projection,
  picture,
}: {
  projection: Projection;
  picture: Omit<MapPicture, "description">;
}) {
  const { route, wasted, branch = [] } = picture;
  const [kind, drawn] = useMemo(
    () => [
      kindOfRoute({ projection, route }),
      <Route key="route" projection={projection} route={route} wasted={wasted} />,
    ],
    [projection, route, wasted],
  );
  return (
    <>
      <svg class="chart routes" viewBox={viewBoxOf(projection)} data-route={kind} aria-hidden="true">
        <path class="branch" d={trail(projection, branch)} />
        {drawn}
      </svg>
      <svg class="chart ends" viewBox={viewBoxOf(projection)} aria-hidden="true">
        <Ends projection={projection} />
      </svg>
    </>
  );
}

function Marker({ projection, dot }: { projection: Projection; dot?: number }) {
  if (dot === undefined) return null;
  const { terrain, width, height, xs, ys } = projection;
  // With a new key it is a new element, which does not glide in from its place on another map.
  return (
    <div
      key={`${terrain.start.text} ${width} ${height}`}
      class="marker"
      style={{ translate: `${xs[dot]}px ${ys[dot]}px` }}
    />
  );
}
