import { h } from "../../dom.js";

/** @import { Lane } from "./entrants.js" */
/** @import { Words } from "../../locales/index.js" */

/**
 * The figures of one lane, named as in the CSV file.
 * @param {Lane} lane
 * @param {number | undefined} least The shortest length, if any lane has found it.
 */
export function figuresOf({ result }, least) {
  const known = result?.length !== undefined && least !== undefined;
  return {
    length: result?.length,
    shortest: known ? result.length === least : undefined,
    ...result?.stats,
    branching: result?.branching,
  };
}

/** @param {Lane[]} lanes */
export const leastOf = (lanes) => lanes.find(({ result }) => result?.shortest)?.result?.length;

export const COLUMNS = /** @type {const} */ ([
  "length",
  "shortest",
  "expanded",
  "generated",
  "stored",
  "millis",
  "branching",
]);

/**
 * @param {Words} t
 * @param {Lane[]} lanes
 */
export function drawTable(t, lanes) {
  const rows = lanes.map((lane) => figuresOf(lane, leastOf(lanes)));
  /** @type {Record<string, (value: number) => string>} */
  const formats = { millis: t.time, branching: (value) => value.toFixed(2) };
  // The figures span many powers of ten, so the bars are on a log scale.
  const reach = (/** @type {string} */ column, /** @type {number} */ value) =>
    column === "branching" ? Math.max(value - 1, 0) : Math.log1p(column === "millis" ? value * 1000 : value);

  const body = lanes.map(({ name, result, excuse }, index) => {
    const heading = h("th", { scope: "row" }, name);
    if (!result) return h("tr", {}, heading, h("td", { colspan: COLUMNS.length, class: "note" }, excuse ?? "…"));
    const cells = COLUMNS.flatMap((column) => {
      const value = rows[index][column];
      if (result.reason && column === "length")
        return h("td", { colspan: 2, class: "note" }, t.gaveUp[result.stuck ? "stuck" : result.reason]);
      if (result.reason && column === "shortest") return [];
      if (typeof value !== "number") return h("td", {}, value === undefined ? "–" : value ? t.yes : t.no);
      const longest = Math.max(...rows.map((row) => reach(column, Number(row[column] ?? 0))));
      return h(
        "td",
        { class: "barred", "--share": reach(column, value) / (longest || 1) },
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
