// One map: the cloud of all boards, a search's marks on it, and a route.

import "./view.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Room, useRoom, watchMedium } from "../../ui";
import { viewBoxOf } from "../../ui/chart";
import { Ends, Ground } from "./axes";
import { Backdrop, Dots } from "./dots";
import type { Marks } from "./marks";
import { Probe } from "./probe";
import { project } from "./projection";
import { type Lines, Routes, staysOnFloor } from "./routes";
import type { Terrain } from "./terrain";

export interface MapPicture extends Lines {
  terrain: Terrain;
  /** The map in words, for those who cannot see it. */
  description: string;
  marks?: Marks;
  /** How far the search has gone. */
  step?: number;
  /** The dot of the board that matters now. */
  marker?: number;
  /** The dot that a friend's game has reached. */
  rivalMarker?: number;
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

export function MapView({ picture, isSmall = false, ...probing }: MapViewProps) {
  const [box, room] = useRoom<HTMLDivElement>(REST_MILLIS);
  const painted = useRef<Dots | undefined>(undefined);
  const fits = room && Math.min(room.width, room.height) > 6 * room.em;
  const backdrop = picture && fits ? backdropFor(picture.terrain, room, isSmall) : undefined;
  const layers = picture && backdrop && <Layers backdrop={backdrop} picture={picture} painted={painted} />;
  const isMarked = (dot: number) => Boolean(painted.current?.marks[dot]);
  return (
    <div ref={box} class="map">
      {picture && isSmall && (
        <div class="fill" role="img" aria-label={picture.description}>
          {layers}
        </div>
      )}
      {picture && backdrop && !isSmall && (
        <Probe projection={backdrop.projection} picture={picture} isMarked={isMarked} {...probing}>
          {layers}
        </Probe>
      )}
    </div>
  );
}

type LayersProps = { backdrop: Backdrop; picture: MapPicture; painted: { current?: Dots } };

/** The canvas of dots is painted by hand, and only the dots that differ from the last step are painted again. */
function Layers({ backdrop, picture, painted }: LayersProps) {
  const { projection } = backdrop;
  const { marks, step = 0, marker, rivalMarker, terrain } = picture;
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

  // The ground has hundreds of parts, and does not change from step to step.
  const ground = useMemo(() => <Ground projection={projection} />, [projection]);
  // A route along the floor passes under the dots, and any other passes over them.
  const isUnder = !picture.branch?.length && !picture.rivalRoute && staysOnFloor(projection, picture.route);
  const routes = <Routes projection={projection} {...picture} />;
  const sheet = { class: "chart fill", viewBox: viewBoxOf(projection) };
  // With a new key a marker is a new element, which does not glide in from its place on another map.
  const markerAt = (dot: number, classes: string) => (
    <div
      key={classes + terrain.start.text + sheet.viewBox}
      class={classes}
      style={{ translate: `${projection.xs[dot]}px ${projection.ys[dot]}px` }}
    />
  );
  return (
    <div aria-hidden="true">
      <svg {...sheet} aria-hidden="true">
        {ground}
        {isUnder && routes}
      </svg>
      <canvas ref={canvas} class="fill" />
      <svg {...sheet} aria-hidden="true">
        {!isUnder && routes}
        <Ends projection={projection} />
      </svg>
      {rivalMarker !== undefined && markerAt(rivalMarker, "marker rival")}
      {marker !== undefined && markerAt(marker, "marker")}
    </div>
  );
}
