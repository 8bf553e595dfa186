// The figures that the moves on the Solve tab can be saved as.

import type { Position } from "#rules";
import { dotsAlong, play } from "#rules";
import type { App } from "../../app/main";
import type { Subject } from "../../dialogs/export/formats";
import { filmFormats, pictureFigure } from "../../dialogs/export/formats";
import { openExport } from "../../dialogs/export/index";
import { fileName } from "../../export/caption";
import { mapKey, mapPicture, risingSteps, twoWaves } from "../../export/map";
import { drawStrip, filmMoves, isDrawable } from "../../export/solution";
import { titled } from "../../export/titled";
import { footprintMarks } from "../../parts/map/marks";
import { hasMap, loadTerrain } from "../../parts/map/terrain";
import { ask } from "../../solver/client";

const [WAVE_SHOTS, MOST_WALKED] = [24, 40];

/** The map as Solve shows it: the waves behind a shortest answer, and then the way that the tiles take. */
async function mapFigure({ t, player, answers }: App, start: Position, signal: AbortSignal) {
  const [{ goal }, { moves }, { answer }] = [player.survey, player.line, player.game];
  const terrain = await loadTerrain(start, goal, signal);
  const isShortest = answer && answers.judge(answer) === "shortest";
  const waves =
    isShortest &&
    (await ask("footprint", { board: start.text, options: { goal: goal.text, algorithm: "bidirectional" } }, signal));
  const [marks, expanded] = waves ? [footprintMarks(waves), waves.result.stats.expanded] : [undefined, 0];
  const dots = dotsAlong(start.text, goal.text, moves);
  const caption = {
    title: t.map.name,
    status:
      play(start.text, moves).text === goal.text
        ? t.map.route(moves.length, terrain.length)
        : t.saving.movesTitle(moves.length, false),
    key: mapKey(t, waves ? twoWaves(t) : [], answer ? t.map.key.answer : t.map.key.own),
    lines: [t.saving.puzzle(start.text, goal.text), ...(waves ? [t.saving.waves] : [])],
  };
  const drawer =
    (step: number, made?: number): (() => SVGSVGElement) =>
    () =>
      titled(
        mapPicture(t, { terrain, marks, step, route: made === undefined ? undefined : dots.subarray(0, made + 1) }),
        caption,
      );
  const walk = moves.length > MOST_WALKED ? risingSteps(moves.length, MOST_WALKED) : [...dots.keys()];
  const film = () =>
    [
      ...risingSteps(expanded, WAVE_SHOTS).map((step) => drawer(step)),
      ...walk.slice(1).map((made) => drawer(expanded, made)),
    ].map((draw, step) => ({ draw, millis: 150, step }));
  return pictureFigure(fileName("map", start, "to", goal), drawer(expanded, moves.length), filmFormats(film));
}

export async function exportMoves(app: App, signal: AbortSignal) {
  const { t, player, notices } = app;
  const [{ line, game }, { goal, repair }] = [player, player.survey];
  const [start, { moves }] = [play(line.start, ""), line];
  const subjects: Subject[] = [];
  if (isDrawable(start, moves)) {
    const name = fileName("moves", start, "to", goal);
    const at = () =>
      pictureFigure(
        name,
        () => drawStrip(t, start, goal, moves),
        filmFormats(() => filmMoves(t, start, goal, moves)),
      );
    subjects.push({ label: t.saving.moves, at });
  }
  // In a challenge, the map would give the answer away.
  if (hasMap(start) && !repair && !game.challenge && start.text !== goal.text) {
    const figure = await mapFigure(app, start, signal);
    subjects.push({ label: t.map.name, at: () => figure });
  }
  if (signal.aborted) return;
  if (subjects.length > 0) openExport(app, subjects);
  else notices.toast(t.stripTooLong);
}
