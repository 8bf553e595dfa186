// The figures that the Puzzle tab can be saved as: its moves, its map and its board.

import { dotsAlong, type Position, play } from "#rules";
import { ExportDialog } from "../../dialogs/export";
import { toPng } from "../../export/canvas";
import { fileName } from "../../export/caption";
import { filmFormats, pictureFigure, type Subject } from "../../export/formats";
import { mapPicture, risingSteps } from "../../export/map";
import { develop, toElement } from "../../export/offscreen";
import { drawStrip, filmMoves, isDrawable } from "../../export/solution";
import { titled } from "../../export/titled";
import type { Words } from "../../locales";
import type { Answers } from "../../model/answers";
import { Picture } from "../../parts/board/picture";
import { mapKey } from "../../parts/map/key";
import { hasMap, loadTerrain } from "../../parts/map/terrain";
import { useApp, useWork } from "../../ui";
import { loadWaves } from "./route";

const WAVE_SHOTS = 24;
const MOST_WALKED = 40;

/** The pixels to each unit of a board's picture, which is small. */
const BOARD_SCALE = 8;

function boardSubject(t: Words, position: Position, missing?: number): Subject {
  const draw = () => develop(toElement(t, <Picture position={position} missing={missing} name={position.text} />));
  const png = () => toPng(draw(), BOARD_SCALE);
  return { label: t.thePosition, at: () => pictureFigure(fileName("board", position), draw, { png }) };
}

function movesSubject(t: Words, start: Position, goal: Position, moves: string): Subject {
  const draw = () => drawStrip(t, start, goal, moves);
  const film = () => filmMoves(t, start, goal, moves);
  const name = fileName("moves", start, "to", goal);
  return { label: t.saving.moves, at: () => pictureFigure(name, draw, filmFormats(film)) };
}

const loadMap = (start: Position, goal: Position, hasWaves: boolean, signal: AbortSignal) =>
  Promise.all([loadTerrain(start, goal, signal), hasWaves ? loadWaves(start.text, goal.text, signal) : undefined]);

/** The map as the tab shows it: the waves behind a shortest answer, and then the way that the tiles take. */
function mapSubject(t: Words, answers: Answers, [terrain, waves]: Awaited<ReturnType<typeof loadMap>>): Subject {
  const { start, goal } = terrain;
  const { moves } = answers.player.line;
  const { answer } = answers.player.game;
  const hasWaves = waves !== undefined;
  const { marks, expanded = 0 } = waves ?? {};
  const dots = dotsAlong(start.text, goal.text, moves);
  const solves = play(start.text, moves).text === goal.text;
  const caption = {
    title: t.map.name,
    status: solves ? t.map.route(moves.length, terrain.length) : t.saving.movesTitle(moves.length, false),
    key: mapKey(t, "cloud", hasWaves && "fromStart", hasWaves && "fromGoal", "ways", answer ? "answer" : "own"),
    lines: [t.saving.puzzle(start.text, goal.text), ...(hasWaves ? [t.saving.waves] : [])],
  };
  const drawer = (step: number, made?: number) => () => {
    const route = made === undefined ? undefined : dots.subarray(0, made + 1);
    return titled(mapPicture(t, { terrain, marks, step, route }), caption);
  };
  const walk = moves.length > MOST_WALKED ? risingSteps(moves.length, MOST_WALKED) : [...dots.keys()];
  const film = () =>
    [
      ...risingSteps(expanded, WAVE_SHOTS).map((step) => drawer(step)),
      ...walk.slice(1).map((made) => drawer(expanded, made)),
    ].map((draw, step) => ({ draw, millis: 150, step }));
  const name = fileName("map", start, "to", goal);
  return { label: t.map.name, at: () => pictureFigure(name, drawer(expanded, moves.length), filmFormats(film)) };
}

export function ExportPuzzle({ onClose }: { onClose(): void }) {
  const { t, player, answers } = useApp();
  const { game, line, position } = player;
  const { goal, repair } = player.survey;
  const { missing } = game.puzzle;
  const start = { ...play(line.start, ""), missing };
  const hasMoves = line.moves !== "" && !player.isVeiled;
  // In a challenge, the map would give the answer away.
  const isMapped = hasMoves && hasMap(start) && !repair && !game.challenge && start.text !== goal.text;
  const hasWaves = game.answer !== null && answers.judge(game.answer) === "shortest";
  const map = useWork(isMapped && ((signal) => loadMap(start, goal, hasWaves, signal)), [
    start.text,
    goal.text,
    hasWaves,
  ]);
  const fits = isDrawable(start, line.moves);

  const subjects = [
    hasMoves && fits && movesSubject(t, start, goal, line.moves),
    boardSubject(t, position, missing),
    map.result && mapSubject(t, answers, map.result),
  ].filter((subject) => !!subject);
  return <ExportDialog subjects={subjects} remark={hasMoves && !fits ? t.stripTooLong : ""} onClose={onClose} />;
}
