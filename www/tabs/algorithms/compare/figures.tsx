// The race as a table of figures.

import "../../../ui/table.css";
import type { Words } from "../../../locales";
import { whyStopped } from "../../../trace/narration";
import { nameOf } from "./entrants";
import { excuseOf, type Lane, type Race } from "./race";
import { COLUMNS, type Column, figuresOf } from "./rows";

interface FiguresProps {
  t: Words;
  race: Race;
  isRunning: boolean;
}

export function FiguresTable({ t, race, isRunning }: FiguresProps) {
  return (
    <table class="race-figures">
      <thead>
        <tr>
          <th scope="col">{t.algorithm}</th>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t.columns[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {race.lanes.map((lane, index) => (
          <tr key={index}>
            <th scope="row">{nameOf(t, lane.search)}</th>
            <Cells t={t} race={race} lane={lane} isRunning={isRunning} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cells({ t, race, lane, isRunning }: FiguresProps & { lane: Lane }) {
  const { result } = lane;
  if (!result) return <Note columns={COLUMNS.length} text={excuseOf(t, lane, isRunning)} />;
  const figures = figuresOf(race, lane);
  const isPlain = !result.isTuned && result.stats.expanded > 0;

  function write(column: Column) {
    const value = figures[column];
    if (value === undefined) return "–";
    if (typeof value === "boolean") return value ? t.yes : t.no;
    if (column === "millis") return (isPlain ? "† " : "") + t.time(value);
    return column === "branching" ? value.toFixed(2) : t.number(value);
  }

  // A search that stopped has no solution, so its reason takes the two columns that describe one.
  return (
    <>
      {result.reason && <Note columns={2} text={whyStopped(t, result)} />}
      {COLUMNS.slice(result.reason ? 2 : 0).map((column) => (
        <td key={column}>{write(column)}</td>
      ))}
    </>
  );
}

function Note({ columns, text }: { columns: number; text: string }) {
  return (
    <td colSpan={columns} class="note">
      {text}
    </td>
  );
}
