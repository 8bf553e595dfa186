import type { Words } from "../../../locales/index";
import { profileOf } from "../../../trace/algorithms";
import { whyStopped } from "../../../trace/narration";
import { h } from "../../../ui/dom";
import type { Lane } from "./entrants";
import { searches } from "./entrants";

/**
 * The figures of one lane, named as in the CSV file. Those that mean nothing for it are left out.
 * @param least The shortest length, if any lane has found it.
 */
export function figuresOf({ result, entrant }: Lane, least: number | undefined) {
  const known = result?.length !== undefined && least !== undefined;
  return {
    length: result?.length,
    shortest: known ? result.length === least : undefined,
    ...(searches(entrant) ? result?.stats : {}),
    millis: result?.stats.millis,
    // A table's work has nothing to do with the length of this one solution.
    branching: searches(entrant) && profileOf(entrant.algorithm).roots !== "goal" ? result?.branching : undefined,
  };
}

export const leastOf = (lanes: Lane[]) => lanes.find(({ result }) => result?.shortest)?.result?.length;

export const COLUMNS = ["length", "shortest", "expanded", "generated", "stored", "millis", "branching"] as const;

export function drawTable(t: Words, lanes: Lane[]) {
  const rows = lanes.map((lane) => figuresOf(lane, leastOf(lanes)));
  const formats: Record<string, (value: number) => string> = { millis: t.time, branching: (value) => value.toFixed(2) };

  const body = lanes.map(({ name, result, excuse }, index) => {
    const heading = h("th", { scope: "row" }, name);
    if (!result) return h("tr", {}, heading, h("td", { colspan: COLUMNS.length, class: "note" }, excuse ?? "…"));
    const cells = COLUMNS.flatMap((column) => {
      const value = rows[index][column];
      if (result.reason && column === "length") return h("td", { colspan: 2, class: "note" }, whyStopped(t, result));
      if (result.reason && column === "shortest") return [];
      if (typeof value !== "number") return h("td", {}, value === undefined ? "–" : value ? t.yes : t.no);
      return h(
        "td",
        {},
        column === "millis" && !result.isTuned && result.stats.expanded > 0 && "† ",
        (formats[column] ?? t.number)(value),
      );
    });
    return h("tr", {}, heading, cells);
  });
  const head = [t.algorithm, ...COLUMNS.map((column) => t.columns[column])].map((name) =>
    h("th", { scope: "col" }, name),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}
