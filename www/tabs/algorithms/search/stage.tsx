// The picture of a search, at one of its three scales.

import "./stage.css";
import { useMemo, useRef } from "preact/hooks";
import { limits } from "#rules";
import type { Link } from "../../../model/link";
import { replayMarks } from "../../../parts/map/marks";
import { boardAt, hasMap, type Terrain } from "../../../parts/map/terrain";
import { type MapPicture, MapView } from "../../../parts/map/view";
import type { CloseUp } from "../../../parts/tree/close-up";
import { LayerChart } from "../../../parts/tree/layer-chart";
import { Tree, TreeTools, useCloseUp } from "../../../parts/tree/tree";
import { NONE } from "../../../trace/replay";
import { Button, Icon, Segments, useApp } from "../../../ui";
import type { Playback } from "./playback";

interface StageProps {
  playback: Playback;
  scale: Link["scale"];
  oneWay: ArrayLike<number>;
  terrain?: Terrain;
  focusesMap?: boolean;
  onLoad(board: string): void;
  onExport(): void;
}

export function Stage(props: StageProps) {
  const { t, store } = useApp();
  const { playback, scale } = props;
  const closeUp = useCloseUp();
  const mapObstacle = !hasMap(playback.replay.start) && t.map.tooLarge(limits().tableCells);

  function chooseScale(chosen: Link["scale"]) {
    playback.select(NONE);
    // A finger cannot hover, so the reason is said when the button is pressed.
    store.set(chosen === "map" && mapObstacle ? { toast: () => mapObstacle } : { scale: chosen });
  }

  return (
    <div class="stage stack framed" data-scale={scale}>
      <div class="stage-tools row compact">
        <Segments
          name={t.scale}
          labels={{ close: t.closeUp, far: t.farAway, map: t.map.name }}
          value={scale}
          dimmed={mapObstacle ? "map" : undefined}
          onChoose={chooseScale}
        />
        {scale === "close" && <TreeTools closeUp={closeUp} />}
        <Button
          class="quiet export-button row snug not-in-figure"
          aria-label={t.export}
          title={t.export}
          onClick={props.onExport}
        >
          <Icon name="save" />
          <span>{t.export}</span>
        </Button>
      </div>
      <Bound playback={playback} />
      {scale === "close" && <CloseScale playback={playback} closeUp={closeUp} />}
      {scale === "far" && <FarScale {...props} />}
      {scale === "map" && <MapScale {...props} />}
    </div>
  );
}

/** The limit on depth or on f, if the search has one. */
function Bound({ playback: { replay, paced } }: { playback: Playback }) {
  const { t } = useApp();
  const frame = paced.sentence.value;
  const limit = replay.bound(frame);
  if (limit === undefined) return null;
  const deepens = replay.profile.frontier === "rounds";
  const round = deepens && !frame.isPastCap ? frame.round + 1 : 0;
  return <b class="bound small">{t.bound(limit, deepens && replay.profile.informed, round)}</b>;
}

function CloseScale({ playback, closeUp }: { playback: Playback; closeUp: CloseUp }) {
  const { replay, frame, selected, isPlaying, speed } = playback;
  const lastStep = useRef(frame.step);
  const isSmooth = Math.abs(frame.step - lastStep.current) <= 1 && (!isPlaying || speed <= 3);
  lastStep.current = frame.step;

  function select(node: number) {
    playback.select(node);
    // On a narrow screen the selected board's card appears under the picture.
    requestAnimationFrame(() => document.querySelector(".inspector")?.scrollIntoView({ block: "nearest" }));
  }
  return (
    <Tree closeUp={closeUp} replay={replay} frame={frame} selected={selected} isSmooth={isSmooth} onSelect={select} />
  );
}

function FarScale({ playback, oneWay }: StageProps) {
  const { replay, frame, isRacing } = playback;
  const lookCloser = (node: number) => playback.lookCloser(node);
  return <LayerChart replay={replay} frame={frame} oneWay={oneWay} isRacing={isRacing} onSelect={lookCloser} />;
}

function MapScale({ playback, terrain, focusesMap, onLoad }: StageProps) {
  const { t, store } = useApp();
  const { replay, frame, isRacing } = playback;
  const marks = useMemo(() => replayMarks(replay), [replay]);

  function pictureOn(terrain: Terrain): MapPicture {
    const dots = { terrain, marks, step: frame.step };
    // The current board's path would only flicker.
    if (isRacing) return { ...dots, description: t.map.name };
    const lines = marks.at(frame);
    const here = lines.marker === undefined ? undefined : boardAt(terrain, lines.marker);
    const now = here
      ? t.map.here(here.fromStart, here.fromGoal, here.detour)
      : t.map.route(replay.trace.result.length ?? 0, terrain.length);
    return {
      ...dots,
      ...lines,
      description: `${t.map.describe(terrain)} ${t.map.effort(replay.counts(frame).expanded)} ${now}`,
    };
  }

  function load(board: string) {
    onLoad(board);
    store.set({ toast: () => t.map.loaded });
  }
  return <MapView picture={terrain && pictureOn(terrain)} takesFocus={focusesMap} onLoad={load} />;
}
