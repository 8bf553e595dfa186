import { createChart, label } from "../../chart.js";
import { prefersStillness, svg } from "../../dom.js";
import { profileOf } from "../../replay/algorithms.js";

/** @import { Lane } from "./entrants.js" */

/** The race's clock multiplies the boards expanded by ten in this long. */
const MILLIS_PER_DECADE = 550;

/**
 * Every algorithm expands boards at the same pace, and stops when it has its answer.
 * @param {import("../../locales/index.js").Words} t
 * @param {() => Lane[]} currentLanes
 */
export function createRace(t, currentLanes) {
  let [started, animation] = [0, 0];
  const clock = () => (prefersStillness() ? Infinity : 10 ** ((performance.now() - started) / MILLIS_PER_DECADE));
  const runners = () => currentLanes().filter(({ entrant }) => profileOf(entrant.algorithm).frontier !== "absent");

  const chart = createChart(
    t.raceTitle,
    ({ width, height, em }) => {
      const now = clock();
      // Lanes take their places as they finish.
      const finish = (/** @type {Lane} */ { result, expanded }) =>
        result?.status === "solved" && expanded <= now ? expanded : Number.MAX_VALUE;
      const lanes = runners().sort((one, other) => finish(one) - finish(other));
      const [left, right, pitch] = [Math.min(11.5 * em, width * 0.44), width - 7.5 * em, height / lanes.length];
      const decades = Math.max(3, ...lanes.map(({ expanded }) => Math.log10(expanded + 1)));
      return lanes.flatMap(({ name, expanded, result, excuse }, index) => {
        const y = (index + 0.5) * pitch;
        const shown = Math.min(expanded, Math.floor(now));
        const length = (Math.log10(shown + 1) / decades) * (right - left);
        const kind =
          !result || shown < expanded
            ? "faint"
            : result.shortest && result.isSure
              ? "start"
              : result.status === "solved"
                ? "goal"
                : "muted";
        const mark = { faint: "", start: " ✓", goal: " ≈", muted: " ✕" }[kind];
        return [
          label(left - 0.5 * em, y, name, "end", "ink"),
          svg("rect", { class: kind, x: left, y: y - pitch * 0.32, width: length, height: pitch * 0.64, rx: 2 }),
          label(left + length + 0.4 * em, y, excuse ? "–" : shown || mark ? t.number(shown) + mark : "…", "start"),
        ];
      });
    },
    "race",
  );

  function redraw() {
    cancelAnimationFrame(animation);
    const now = clock();
    chart.redraw();
    if (runners().some(({ expanded }) => expanded > now)) animation = requestAnimationFrame(redraw);
  }

  return {
    node: chart.node,
    redraw,
    restart() {
      started = performance.now();
      redraw();
    },
    close: () => cancelAnimationFrame(animation),
  };
}
