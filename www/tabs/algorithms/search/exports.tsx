// The figures that a replayed search can be saved or printed as.

import { play } from "#rules";
import { type Caption, captionOf, nameOfSearch } from "../../../export/caption";
import { toCsv } from "../../../export/files";
import {
  english,
  type Figure,
  filmFormats,
  pictureFigure,
  type Subject,
  tableFigure,
  textFile,
} from "../../../export/formats";
import { treeToLatex } from "../../../export/latex";
import { listsKey, rowsAt, tablesAt } from "../../../export/lists";
import { mapPicture, risingSteps } from "../../../export/map";
import { CHART_ROOM, drawChart, toElement } from "../../../export/offscreen";
import { titled } from "../../../export/titled";
import { lastThatFits, mostNodes, type Tree, treeAt, treeKey } from "../../../export/tree";
import { TreePicture } from "../../../export/tree-svg";
import type { Words } from "../../../locales";
import { replayMarks } from "../../../parts/map/marks";
import type { Terrain } from "../../../parts/map/terrain";
import { LayerMarks } from "../../../parts/tree/layer-chart";
import type { Frame, Replay } from "../../../trace/replay";
import { overviewKey } from "./legend";

const MOST_MAP_SHOTS = 60;

/** Whether a tree's tiles would be specks on one slide. */
const isUnwieldy = ({ width, height }: Tree) => width > 130 || height > 90;

function subjectOf(
  replay: Replay,
  label: string,
  kind: string,
  isLimited: boolean,
  figureAt: (frame: Frame, name: string) => Figure,
): Subject {
  const { last, expansions, trace } = replay;
  return {
    label,
    steps: { last, expansions, fits: isLimited ? lastThatFits(replay) : last, most: mostNodes(replay) },
    at(step) {
      const frame = replay.frame(step);
      return figureAt(frame, nameOfSearch(kind, replay, play(trace.plan.goal, ""), frame));
    },
  };
}

export function treeSubject(t: Words, replay: Replay) {
  const caption = (words: Words, frame: Frame, keyed: Tree): Caption => ({
    ...captionOf(words, replay, frame, words.saving.tree),
    key: treeKey(words, replay, keyed),
  });

  const drawTree = (tree: Tree) => toElement(t, <TreePicture tree={tree} />);

  async function toTikz(frame: Frame) {
    const en = await english();
    const tree = treeAt(en, replay, frame);
    return textFile(treeToLatex(caption(en, frame, tree), tree));
  }

  function film(final: Frame) {
    const frames = Array.from({ length: final.step + 1 }, (_, step) => replay.frame(step));
    const lastOfRound = (frame: Frame) => frames.findLast(({ round }) => round === frame.round);
    const trees = frames.map((frame) => treeAt(t, replay, frame, lastOfRound(frame)));
    const size = {
      width: Math.max(...trees.map(({ width }) => width)),
      height: Math.max(...trees.map(({ height }) => height)),
    };
    return frames.map((frame) => ({
      draw: () => titled(drawTree({ ...trees[frame.step], ...size }), caption(t, frame, trees[final.step])),
      millis: frames.length > 30 ? 300 : 1000,
      step: frame.step,
    }));
  }

  return subjectOf(replay, t.saving.treeChoice, "tree", true, (frame, name) => {
    const tree = treeAt(t, replay, frame);
    const draw = () => titled(drawTree(tree), caption(t, frame, tree));
    return {
      ...pictureFigure(name, draw, { tikz: () => toTikz(frame), ...filmFormats(() => film(frame)) }),
      warning: isUnwieldy(tree) ? t.saving.unwieldy : undefined,
    };
  });
}

export function listsSubject(t: Words, replay: Replay) {
  return subjectOf(replay, t.saving.lists, "lists", true, (frame, name) => {
    function contents(words: Words) {
      const caption = captionOf(words, replay, frame, words.saving.lists);
      const status = `${caption.status} ${words.saving.peakFrontier(replay.counts(frame).frontier)}`;
      return { caption: { ...caption, status, key: listsKey(words, replay) }, tables: tablesAt(words, replay, frame) };
    }
    return tableFigure(t, name, contents, { csv: () => toCsv(rowsAt(replay, frame)) });
  });
}

export function layersSubject(t: Words, replay: Replay, oneWay: ArrayLike<number>) {
  return subjectOf(replay, t.layers, "layers", false, (frame, name) =>
    pictureFigure(name, () => {
      const chart = drawChart(
        t,
        CHART_ROOM,
        <LayerMarks room={CHART_ROOM} replay={replay} frame={frame} oneWay={oneWay} />,
      );
      return titled(chart, { ...captionOf(t, replay, frame, t.layers), key: overviewKey(t, replay, "far") });
    }),
  );
}

export function mapSubject(t: Words, replay: Replay, terrain: Terrain) {
  const marks = replayMarks(replay);
  const draw = (frame: Frame, final: Frame): SVGSVGElement =>
    titled(mapPicture(t, { terrain, marks, step: frame.step, ...marks.at(frame) }), {
      ...captionOf(t, replay, frame, t.map.name),
      lines: captionOf(t, replay, final, "").lines,
      key: overviewKey(t, replay, "map"),
    });
  return subjectOf(replay, t.map.name, "map", false, (final, name) => {
    const shotAt = (step: number) => ({ draw: () => draw(replay.frame(step), final), millis: 150, step });
    const film = () => risingSteps(final.step, MOST_MAP_SHOTS).map(shotAt);
    return pictureFigure(name, () => draw(final, final), filmFormats(film));
  });
}
