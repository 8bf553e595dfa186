// The race and its figures, as they are saved: at the finish, however far the animation has got.

import type { Position } from "#rules";
import { describeRules, fileName, rulesAsKeys } from "../../../export/caption";
import type { Figure } from "../../../export/formats";
import { csvFormat, pictureFigure } from "../../../export/formats";
import { drawPage } from "../../../export/lists";
import { mapKey, mapPicture, twoWaves } from "../../../export/map";
import { chartOf } from "../../../export/offscreen";
import { titled } from "../../../export/titled";
import { label } from "../../../legacy/chart";
import type { Words } from "../../../locales/index";
import type { State } from "../../../model/store";
import { footprintMarks } from "../../../parts/map/marks";
import type { Terrain } from "../../../parts/map/terrain";
import { assign } from "../../../ui/dom";
import type { Lane } from "./entrants";
import { standingOf } from "./maps";
import type { Field } from "./race";
import { drawBars } from "./race";
import { COLUMNS, drawTable, figuresOf, leastOf } from "./table";

export interface Standings {
  lanes: Lane[];
  field: Field;
  start: Position;
  goal: Position;
  rules: State;
  timeLimit: number;
}

const MAP = { width: 300, height: 190 };
const [MAPS_ACROSS, GAP, HEADING] = [3, 18, 42];

function headOf(t: Words, { lanes, start, goal, rules }: Standings, title: string, kind: string) {
  const warning = lanes.every(({ result, isTooLarge }) => result || isTooLarge) ? undefined : t.saving.unfinished;
  return {
    warning,
    name: fileName(kind, start, "to", goal, warning && "unfinished"),
    caption: { title, status: warning, lines: [t.saving.puzzle(start.text, goal.text), describeRules(t, rules)] },
  };
}

function drawMaps(t: Words, lanes: Lane[], terrain: Terrain) {
  const [across, down] = [MAP.width + GAP, MAP.height + HEADING + GAP];
  const corner = (index: number) => [(index % MAPS_ACROSS) * across, Math.floor(index / MAPS_ACROSS) * down];
  const headings = lanes.flatMap((lane, index) => {
    const [[x, y], { work, result }] = [corner(index), standingOf(t, lane, terrain, Infinity)];
    return [
      label(x, y + 10, lane.name, "start", "strong"),
      label(x, y + 28, [work, result].filter(Boolean).join(", "), "start", "ink"),
    ];
  });
  const room = {
    width: MAPS_ACROSS * across - GAP,
    height: Math.ceil(lanes.length / MAPS_ACROSS) * down - GAP,
    em: 13,
  };
  const picture = chartOf(room, headings);
  for (const [index, { footprint }] of lanes.entries()) {
    const [[x, y], marks] = [corner(index), footprint && footprintMarks(footprint)];
    const map = mapPicture(t, { terrain, marks, step: Infinity, route: footprint?.route }, MAP, true);
    picture.append(assign(map, { x, y: y + HEADING, ...MAP }));
  }
  return picture;
}

export function raceFigure(t: Words, standings: Standings): Figure {
  const [{ runners, terrain }, { name, warning, caption }] = [
    standings.field,
    headOf(t, standings, t.raceTitle, "race"),
  ];
  const room = { width: 860, height: 26 * runners.length, em: 13 };
  // Drawn now, since a race that is still running goes on behind the dialog.
  const picture = terrain
    ? titled(drawMaps(t, runners, terrain), { ...caption, key: [...mapKey(t, twoWaves(t)), { text: t.savedMapsNote }] })
    : titled(chartOf(room, drawBars(t, runners, Infinity, room)), {
        ...caption,
        key: [{ text: t.raceNote(standings.timeLimit) }],
      });
  return { ...pictureFigure(name, () => picture.cloneNode(true) as SVGSVGElement), warning };
}

export function figuresFigure(t: Words, standings: Standings): Figure {
  const [{ lanes, start, goal }, { name, warning, caption }] = [
    standings,
    headOf(t, standings, t.figuresTitle, "figures"),
  ];
  const rows = lanes.map((lane) => {
    const [{ entrant, result, isTooLarge }, figures] = [lane, figuresOf(lane, leastOf(lanes))];
    const reason = result ? (result.stuck?.at ?? result.reason) : isTooLarge ? "too-large" : "unfinished";
    const context = [reason, start.text, goal.text, rulesAsKeys(entrant)];
    return [
      entrant.algorithm,
      entrant.heuristic,
      result?.status,
      ...COLUMNS.map((column) => figures[column]),
      ...context,
    ];
  });
  const page = drawPage({ ...caption, key: [{ text: t.figuresNote }] }, [drawTable(t, lanes)]);
  const head = ["algorithm", "heuristic", "status", ...COLUMNS, "reason", "start", "goal", "rules"];
  return {
    name,
    warning,
    draw: () => page.cloneNode(true) as Element,
    formats: csvFormat([head, ...rows]),
  };
}
