import { fill, h, memo } from "../../dom.js";
import { explain } from "../../locales/index.js";
import { rulesFor } from "../../replay/algorithms.js";
import { createObstacle } from "../../replay/obstacle.js";
import { changedRules, createRules } from "../../replay/rules.js";
import { ask } from "../../solver/client.js";
import { Latest } from "../../solver/latest.js";
import { button, errorSlot } from "../../widgets.js";
import { toCsv, toSvg } from "../save.js";
import { createWayRound } from "../way-round.js";
import { entrants, nameOf } from "./entrants.js";
import { BOARDS_PER_DEPTH, createGrowth } from "./growth.js";
import { createRace } from "./race.js";
import { COLUMNS, drawTable, figuresOf, leastOf } from "./table.js";

/** Seconds for each algorithm. */
const TIME_LIMIT = 5;

/**
 * The Compare tab: every algorithm on the board on screen, and how their work grows with depth.
 * @param {import("../../main.js").App} app
 * @returns {import("../../shell/page.js").View}
 */
export function createView(app) {
  const { t, store, player } = app;
  /** @type {import("./entrants.js").Lane[]} */
  let lanes = [];
  const [work, obstacle, error] = [new Latest(), createObstacle(app), errorSlot()];
  const [race, growth] = [createRace(t, () => lanes), createGrowth(t)];
  const table = h("div", { class: "scroller", tabindex: 0, role: "region", "aria-label": t.figuresTitle });
  const [wayRound, rules] = [createWayRound(t), createRules(app)];
  // Rules set on another tab change every figure here, so they must not go unseen.
  rules.node.open = changedRules(store.state).length > 0;
  let isRunning = false;
  const toggle = button("", () => (isRunning ? halt(t.cancelled) : run()));

  function draw() {
    toggle.textContent = isRunning ? t.cancel : t.raceAgain;
    fill(table, drawTable(t, lanes));
    race.redraw();
  }

  /** @param {string} excuse */
  function halt(excuse) {
    work.cancel();
    isRunning = false;
    for (const lane of lanes) lane.excuse ??= lane.result ? undefined : excuse;
    draw();
  }

  /** @param {import("../../state/store.js").State} state */
  function optionsFor(state) {
    const shared = { goal: player.survey.goal.text, order: state.order, timeLimit: TIME_LIMIT };
    return entrants().map((entrant) => ({ ...rulesFor(entrant.algorithm, state), ...entrant, ...shared }));
  }

  async function run() {
    const [signal, board, requests] = [work.restart(), player.position.text, optionsFor(store.state)];
    wayRound.clear();
    results.hidden = obstacle.update();
    lanes = results.hidden ? [] : requests.map((entrant) => ({ entrant, name: nameOf(t, entrant), expanded: 0 }));
    isRunning = true;
    error.show("");
    draw();
    try {
      for (const [index, lane] of lanes.entries()) {
        const options = requests[index];
        try {
          lane.result = await ask("measure", { board, options }, signal, ({ stats }) => {
            lane.expanded = stats.expanded;
            race.redraw();
          });
          lane.expanded = lane.result.stats.expanded;
        } catch (/** @type {any} */ fault) {
          if (fault.code !== "too-large") throw fault;
          lane.excuse = explain(t, fault);
        }
        if (lane === lanes[0]) race.restart();
        draw();
      }
      await growth.compute(signal);
      halt("");
    } catch (problem) {
      halt("–");
      error.show(explain(t, problem));
    }
  }

  const figureRows = () => {
    const rows = lanes.map((lane) => {
      const figures = figuresOf(lane, leastOf(lanes));
      return [
        lane.entrant.algorithm,
        lane.entrant.heuristic,
        lane.result?.status,
        ...COLUMNS.map((column) => figures[column]),
      ];
    });
    return [["algorithm", "heuristic", "status", ...COLUMNS], ...rows];
  };

  /** @type {(title: string, tools: HTMLElement[], ...content: Element[]) => HTMLElement} */
  const section = (title, tools, ...content) =>
    h(
      "section",
      { class: "card stack" },
      h("div", { class: "spread" }, h("h2", {}, title), h("div", { class: "buttons" }, tools)),
      content,
    );
  /** @type {(label: string, name: string, make: () => Blob) => HTMLElement} */
  const saveButton = (label, name, make) => {
    const save = () => {
      element.closest(".spread")?.after(wayRound.node);
      wayRound.save(name, make());
    };
    const element = button(label, save, { class: "quiet" });
    return element;
  };
  /** @type {(name: string, chart: SVGSVGElement) => HTMLElement} */
  const saveChart = (name, chart) => saveButton(t.saveSvg, `eight-${name}.svg`, () => toSvg(chart));
  /** @type {(name: string, rows: () => Parameters<typeof toCsv>[0]) => HTMLElement} */
  const saveFigures = (name, rows) => saveButton(t.saveCsv, `eight-${name}.csv`, () => toCsv(rows()));
  const note = (/** @type {string} */ text) => h("p", { class: "muted small" }, text);

  const results = h(
    "div",
    { class: "stack" },
    rules.node,
    section(t.raceTitle, [toggle, saveChart("race", race.node)], race.node, note(t.raceNote(TIME_LIMIT))),
    section(t.figuresTitle, [saveFigures("figures", figureRows)], table, note(t.figuresNote)),
  );
  const growthTools = [saveChart("growth", growth.node), saveFigures("growth", growth.rows)];
  const runOnChange = memo((/** @type {string} */ _subject) => run());
  return {
    node: h(
      "div",
      { class: "stack" },
      obstacle.node,
      error.node,
      results,
      section(t.growthTitle, growthTools, growth.node, note(t.growthNote(BOARDS_PER_DEPTH))),
    ),
    update(state) {
      rules.update(state);
      runOnChange(JSON.stringify([player.position.text, optionsFor(state)]));
    },
    close() {
      work.cancel();
      race.close();
    },
  };
}
