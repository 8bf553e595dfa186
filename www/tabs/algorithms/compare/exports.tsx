// The figures that Compare can be saved as. The race is saved at its finish, however far its clock has got.

import { play } from "#rules";
import { ExportDialog } from "../../../dialogs/export";
import { type Caption, describeRules, fileName } from "../../../export/caption";
import { csvFormat, type Figure, pictureFigure, tableFigure } from "../../../export/formats";
import { mapPicture } from "../../../export/map";
import { CHART_ROOM, drawChart } from "../../../export/offscreen";
import { titled } from "../../../export/titled";
import type { Words } from "../../../locales";
import { mapKey } from "../../../parts/map/key";
import { footprintMarks } from "../../../parts/map/marks";
import type { Terrain } from "../../../parts/map/terrain";
import { useApp } from "../../../ui";
import { Label } from "../../../ui/chart";
import { assign } from "../../../ui/dom";
import { nameOf } from "./entrants";
import { BOARDS_PER_DEPTH, type Experiment, MOST_GENERATED, scrambleCommand, shareDone } from "./experiment";
import { doneSoFar } from "./growth";
import { GrowthMarks } from "./growth-chart";
import { type Lane, type Race, runnersOf, standingOf } from "./race";
import { experimentRows, raceRows } from "./rows";
import { raceTable, textbookTable } from "./tables";

const MAP = { width: 300, height: 190 };
const MAPS_ACROSS = 3;
const GAP = 18;
const HEADING = 42;

/** @param props.race There is none if the board cannot be searched. */
export function ExportComparison({ race, plan, onClose }: { race?: Race; plan: Experiment; onClose(): void }) {
  const { t } = useApp();
  const experiment = doneSoFar(plan);
  const labels = t.comparisonFigures;
  const terrain = race?.terrain;
  const subjects = [
    terrain && { label: labels.race, revision: race.isFinished, at: () => mapsFigure(t, race, terrain) },
    race && { label: labels.figures, revision: race.isFinished, at: () => figuresFigure(t, race) },
    { label: labels.chart, revision: experiment, at: () => growthFigure(t, experiment, "chart") },
    { label: labels.table, revision: experiment, at: () => growthFigure(t, experiment, "table") },
  ];
  return <ExportDialog subjects={subjects.filter((subject) => !!subject)} onClose={onClose} />;
}

function raceCaption(t: Words, { start, goal, rules, isFinished }: Race, title: string): Caption {
  const lines = [t.saving.puzzle(start.text, goal.text), describeRules(t, rules)];
  return { title, status: isFinished ? undefined : t.saving.unfinished, lines };
}

const raceName = ({ start, goal, isFinished }: Race, kind: string) =>
  fileName(kind, start, "to", goal, !isFinished && "unfinished");

function drawMaps(t: Words, lanes: Lane[], terrain: Terrain) {
  const across = MAP.width + GAP;
  const down = MAP.height + HEADING + GAP;
  const size = { width: MAPS_ACROSS * across - GAP, height: Math.ceil(lanes.length / MAPS_ACROSS) * down - GAP };
  const cells = lanes.map((lane, index) => {
    const x = (index % MAPS_ACROSS) * across;
    const y = Math.floor(index / MAPS_ACROSS) * down;
    const { footprint, expanded: step, route } = lane;
    const { work, outcome } = standingOf(t, lane, terrain.length, Infinity, true);
    const map = mapPicture(t, { terrain, marks: footprint && footprintMarks(footprint), step, route }, MAP, true);
    const heading = [
      <Label key="name" at={[x, y + 10]} anchor="start" bold="ink" text={nameOf(t, lane.search)} />,
      <Label key="work" at={[x, y + 28]} anchor="start" tone="ink" text={[work, outcome].filter(Boolean).join(", ")} />,
    ];
    return { heading, map: assign(map, { x, y: y + HEADING, ...MAP }) };
  });
  const headings = cells.map(({ heading }) => heading);
  const picture = drawChart(t, size, headings);
  picture.append(...cells.map(({ map }) => map));
  return picture;
}

function mapsFigure(t: Words, race: Race, terrain: Terrain): Figure {
  const key = [...mapKey(t, "cloud", "fromStart", "fromGoal", "ways", "found"), { text: t.savedMapsNote }];
  const caption = { ...raceCaption(t, race, t.raceTitle), key };
  const draw = () => titled(drawMaps(t, runnersOf(race), terrain), caption);
  return { ...pictureFigure(raceName(race, "race"), draw), warning: caption.status };
}

function figuresFigure(t: Words, race: Race): Figure {
  const contents = (words: Words) => ({
    caption: { ...raceCaption(words, race, words.figuresTitle), key: [{ text: words.figuresNote }] },
    tables: [raceTable(words, race, true)],
  });
  const figure = tableFigure(t, raceName(race, "figures"), contents, csvFormat(raceRows(race)));
  return { ...figure, warning: race.isFinished ? undefined : t.saving.unfinished };
}

function growthFigure(t: Words, experiment: Experiment, form: "chart" | "table"): Figure {
  const done = shareDone(experiment);
  const name = fileName("experiment", "to", play(experiment.goal, ""), done < 1 && "unfinished");
  const captionIn = (words: Words): Caption => ({
    title: words.experiment.title,
    status: done < 1 ? words.saving.unfinished : undefined,
    lines: [
      words.experiment.boards(BOARDS_PER_DEPTH, experiment.goal),
      `${words.experiment.seeds(BOARDS_PER_DEPTH - 1)} ${scrambleCommand(experiment.goal, "D")}`,
      describeRules(words, experiment.rules),
      `${words.experiment.leftOut(MOST_GENERATED)} ${words.experiment.keys[form]}`,
    ],
  });
  const draw = () =>
    titled(drawChart(t, CHART_ROOM, <GrowthMarks experiment={experiment} room={CHART_ROOM} />), captionIn(t));
  const contents = (words: Words) => ({ caption: captionIn(words), tables: [textbookTable(words, experiment)] });
  const csv = csvFormat(experimentRows(experiment));
  const figure = form === "chart" ? pictureFigure(name, draw, csv) : tableFigure(t, name, contents, csv);
  return { ...figure, warning: done < 1 ? t.experiment.unfinished(Math.floor(100 * done)) : undefined };
}
