// The experiment as the table that textbooks print: boards generated and the effective branching factor.

import "../../../ui/table.css";
import type { Table } from "../../../export/lists";
import type { Words } from "../../../locales";
import { nameOf } from "./entrants";
import { type Cell, type Experiment, IN_TEXTBOOK } from "./experiment";

function writeGenerated(t: Words, cell: Cell) {
  if (!cell.reason) return t.number(Math.round(cell.generated));
  if (cell.reason === "unfinished") return "…";
  return cell.reason === "left-out" ? "–" : t.gaveUp[cell.reason];
}

function writeBranching(cell: Cell) {
  if (!cell.reason) return cell.branching.toFixed(2);
  return cell.reason === "unfinished" ? "…" : "–";
}

const namesOf = (t: Words, { searches }: Experiment) => IN_TEXTBOOK.map((column) => nameOf(t, searches[column]));

/** The table as text. It has one row of headings, because Markdown allows no more. */
export function textbookTable(t: Words, experiment: Experiment): Table {
  const names = namesOf(t, experiment);
  return {
    head: [t.experiment.depth, ...names.map(t.experiment.generatedBy), ...names.map((name) => `${name}: b*`)],
    rows: experiment.rows.map(({ depth, cells }) => [
      String(depth),
      ...IN_TEXTBOOK.map((column) => writeGenerated(t, cells[column])),
      ...IN_TEXTBOOK.map((column) => writeBranching(cells[column])),
    ]),
    lists: 0,
  };
}

export function GrowthTable({ t, experiment }: { t: Words; experiment: Experiment }) {
  const names = namesOf(t, experiment);
  return (
    <table class="experiment">
      <thead>
        <tr>
          <th scope="col" rowSpan={2}>
            {t.experiment.depth}
          </th>
          {[t.experiment.generated, t.experiment.branching].map((group) => (
            <th key={group} class="group" colSpan={names.length}>
              {group}
            </th>
          ))}
        </tr>
        <tr class="searches">
          {[...names, ...names].map((name, column) => (
            <th key={column} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {textbookTable(t, experiment).rows.map(([depth, ...cells]) => (
          <tr key={depth}>
            <th scope="row">{depth}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
