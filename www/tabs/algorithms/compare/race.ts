// The race, on one clock: every algorithm expands boards at the same pace, and stops when it has its answer.

import type { Room } from "../../../legacy/chart";
import { createChart, label } from "../../../legacy/chart";
import { h, prefersStillness, svg } from "../../../legacy/dom";
import type { Words } from "../../../locales/index";
import type { Terrain } from "../../../parts/map/terrain";
import { whyStopped } from "../../../trace/narration";
import type { Lane } from "./entrants";
import { createMaps } from "./maps";

export interface Field {
  runners: Lane[];
  /** Whether the boards are small enough to have a map. */
  isMapped: boolean;
  terrain?: Terrain;
}

/** The clock multiplies the boards expanded by ten in this long. */
const MILLIS_PER_DECADE = 800;

/** Boards that are too large for a map race as bars. */
export function drawBars(t: Words, runners: Lane[], now: number, { width, height, em }: Room) {
  // Lanes take their places as they finish.
  const finish = ({ result, expanded }: Lane) =>
    result?.status === "solved" && expanded <= now ? expanded : Number.MAX_VALUE;
  const lanes = [...runners].sort((one, other) => finish(one) - finish(other));
  const isRoomy = width > 50 * em;
  const [left, right, pitch] = [
    Math.min(11.5 * em, width * 0.44),
    width - (isRoomy ? 15 : 7.5) * em,
    height / lanes.length,
  ];
  const decades = Math.max(3, ...lanes.map(({ expanded }) => Math.log10(expanded + 1)));
  return lanes.flatMap(({ name, expanded, result, excuse }, index) => {
    const y = (index + 0.5) * pitch;
    const shown = Math.min(expanded, now);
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
    const why = result?.reason && shown >= expanded ? ` ${whyStopped(t, result)}` : "";
    return [
      label(left - 0.5 * em, y, name, "end", "ink"),
      svg("rect", { class: kind, x: left, y: y - pitch * 0.32, width: length, height: pitch * 0.64, rx: 2 }),
      label(
        left + length + 0.4 * em,
        y,
        excuse ? "–" : shown || mark ? t.number(shown) + mark + (isRoomy ? why : "") : "…",
        "start",
      ),
    ];
  });
}

export function createRace(t: Words, currentField: () => Field, timeLimit: number) {
  let [started, animation] = [Infinity, 0];
  function clock() {
    if (started === Infinity) return 0;
    return prefersStillness() ? Infinity : Math.floor(10 ** ((performance.now() - started) / MILLIS_PER_DECADE));
  }

  const maps = createMaps(t);
  const chart = createChart(t.raceTitle, (room) => drawBars(t, currentField().runners, clock(), room), "race");
  const bars = h("div", { class: "stack" }, chart.node, h("p", { class: "muted small" }, t.raceNote(timeLimit)));

  function redraw() {
    cancelAnimationFrame(animation);
    const [{ runners, isMapped, terrain }, now] = [currentField(), clock()];
    [maps.node.hidden, bars.hidden] = [!isMapped, isMapped];
    if (isMapped) maps.show(runners, terrain, now);
    else {
      chart.node.style.setProperty("--lanes", String(runners.length));
      chart.redraw();
    }
    if (now > 0 && runners.some(({ expanded }) => expanded > now)) animation = requestAnimationFrame(redraw);
  }

  return {
    nodes: [maps.node, bars],
    redraw,
    /** Holds every runner at the start. */
    reset() {
      started = Infinity;
    },
    /** Starts the clock, if it is not going already. */
    start() {
      started = Math.min(started, performance.now());
      redraw();
    },
    close() {
      cancelAnimationFrame(animation);
      maps.close();
    },
  };
}
