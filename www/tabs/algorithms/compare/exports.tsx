// The figures that Compare can be saved as. The race is saved at its finish, however far its clock has got.

import { Fragment } from "preact";
import { play } from "#rules";
import { ExportDialog } from "../../../dialogs/export";
import { type Caption, describeRules, fileName } from "../../../export/caption";
import { csvFormat, type Figure, pictureFigure, tableFormats } from "../../../export/formats";
import { TablePage } from "../../../export/lists";
import { mapKey, mapPicture, twoWaves } from "../../../export/map";
import { drawChart, EM, toElement } from "../../../export/offscreen";
import { titled } from "../../../export/titled";
import type { Words } from "../../../locales";
import { footprintMarks } from "../../../parts/map/marks";
import type { Terrain } from "../../../parts/map/terrain";
import { useApp } from "../../../ui";
import { Label } from "../../../ui/chart";
import { assign } from "../../../ui/dom";
import { BarMarks } from "./bars";
import { nameOf } from "./entrants";
import { BOARDS_PER_DEPTH, type Experiment, MOST_GENERATED, shareDone } from "./experiment";
import { FiguresTable } from "./figures";
import { doneSoFar } from "./growth";
import { GrowthMarks } from "./growth-chart";
import { GrowthTable, textbookTable } from "./growth-table";
import { type Lane, type Race, runnersOf, standingOf, TIME_LIMIT } from "./race";
import { experimentRows, raceRows } from "./rows";

const CHART_WIDTH = 860;
const MAP = { width: 300, height: 190 };
const MAPS_ACROSS = 3;
const GAP = 18;
const HEADING = 42;

/** @param props.race There is none if the board cannot be searched. */
export function ExportComparison({ race, plan, onClose }: { race?: Race; plan: Experiment; onClose(): void }) {
  const { t } = useApp();
  const experiment = doneSoFar(plan);
  const labels = t.comparisonFigures;
  const ofRace = race && [
    { label: labels.race, revision: race.isFinished, at: () => raceFigure(t, race) },
    { label: labels.figures, revision: race.isFinished, at: () => figuresFigure(t, race) },
  ];
  const ofExperiment = [
    { label: labels.chart, revision: experiment, at: () => chartFigure(t, experiment) },
    { label: labels.table, revision: experiment, at: () => tableFigure(t, experiment) },
  ];
  return <ExportDialog subjects={[...(ofRace ?? []), ...ofExperiment]} onClose={onClose} />;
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
  const cornerOf = (index: number) => ({
    x: (index % MAPS_ACROSS) * across,
    y: Math.floor(index / MAPS_ACROSS) * down,
  });
  const size = { width: MAPS_ACROSS * across - GAP, height: Math.ceil(lanes.length / MAPS_ACROSS) * down - GAP };
  const headings = lanes.map((lane, index) => {
    const { x, y } = cornerOf(index);
    const { work, outcome } = standingOf(t, lane, terrain.length, Infinity, true);
    return (
      <Fragment key={index}>
        <Label x={x} y={y + 10} anchor="start" class="strong" text={nameOf(t, lane.search)} />
        <Label x={x} y={y + 28} anchor="start" class="ink" text={[work, outcome].filter(Boolean).join(", ")} />
      </Fragment>
    );
  });
  const picture = drawChart(size, headings);
  for (const [index, { footprint, expanded, route }] of lanes.entries()) {
    const { x, y } = cornerOf(index);
    const marks = footprint && footprintMarks(footprint);
    const map = mapPicture(t, { terrain, marks, step: expanded, route }, MAP, true);
    picture.append(assign(map, { x, y: y + HEADING, ...MAP }));
  }
  return picture;
}

function raceFigure(t: Words, race: Race): Figure {
  const caption = raceCaption(t, race, t.raceTitle);
  const runners = runnersOf(race);
  function draw() {
    if (race.terrain) {
      const key = [...mapKey(t, twoWaves(t)), { text: t.savedMapsNote }];
      return titled(drawMaps(t, runners, race.terrain), { ...caption, key });
    }
    const room = { width: CHART_WIDTH, height: 2 * EM * runners.length, em: EM };
    const bars = drawChart(room, <BarMarks t={t} race={race} room={room} clock={Infinity} isRunning />);
    return titled(bars, { ...caption, key: [{ text: t.raceNote(TIME_LIMIT) }] });
  }
  return { ...pictureFigure(raceName(race, "race"), draw), warning: caption.status };
}

function figuresFigure(t: Words, race: Race): Figure {
  const caption = { ...raceCaption(t, race, t.figuresTitle), key: [{ text: t.figuresNote }] };
  return {
    name: raceName(race, "figures"),
    warning: caption.status,
    draw: () =>
      toElement(
        <TablePage caption={caption}>
          <FiguresTable t={t} race={race} isRunning />
        </TablePage>,
      ),
    formats: csvFormat(raceRows(race)),
  };
}

function experimentCaption(t: Words, experiment: Experiment, form: "chart" | "table"): Caption {
  const say = t.experiment;
  return {
    title: say.title,
    status: shareDone(experiment) < 1 ? t.saving.unfinished : undefined,
    lines: [
      say.boards(BOARDS_PER_DEPTH, experiment.goal),
      describeRules(t, experiment.rules),
      `${say.leftOut(MOST_GENERATED)} ${say.keys[form]}`,
    ],
  };
}

function experimentWarning(t: Words, experiment: Experiment) {
  const done = shareDone(experiment);
  return done < 1 ? t.experiment.unfinished(Math.floor(100 * done)) : undefined;
}

const experimentName = (experiment: Experiment) =>
  fileName("experiment", "to", play(experiment.goal, ""), shareDone(experiment) < 1 && "unfinished");

function chartFigure(t: Words, experiment: Experiment): Figure {
  const caption = experimentCaption(t, experiment, "chart");
  const room = { width: CHART_WIDTH, height: 420, em: EM };
  const draw = () => titled(drawChart(room, <GrowthMarks t={t} experiment={experiment} room={room} />), caption);
  const csv = csvFormat(experimentRows(experiment));
  return { ...pictureFigure(experimentName(experiment), draw, csv), warning: experimentWarning(t, experiment) };
}

function tableFigure(t: Words, experiment: Experiment): Figure {
  const captionIn = (words: Words) => experimentCaption(words, experiment, "table");
  return {
    name: experimentName(experiment),
    warning: experimentWarning(t, experiment),
    draw: () =>
      toElement(
        <TablePage caption={captionIn(t)}>
          <GrowthTable t={t} experiment={experiment} />
        </TablePage>,
      ),
    formats: {
      ...tableFormats(t, captionIn, (words) => [textbookTable(words, experiment)]),
      ...csvFormat(experimentRows(experiment)),
    },
  };
}
