import type { Figure } from "../../../export/formats";
import type { App, View } from "../../../legacy/adapter";
import { openExport } from "../../../legacy/adapter";
import { fill, h, memo } from "../../../legacy/dom";
import { Latest } from "../../../legacy/latest";
import { createObstacle } from "../../../legacy/obstacle";
import { changedRules, createRules } from "../../../legacy/rules";
import { button, errorSlot } from "../../../legacy/widgets";
import { explain } from "../../../locales/index";
import type { State } from "../../../model/store";
import { hasMap, loadTerrain } from "../../../parts/map/terrain";
import { ask } from "../../../solver/client";
import { rulesFor } from "../../../trace/algorithms";
import type { Lane } from "./entrants";
import { entrants, nameOf, searches, slowness } from "./entrants";
import { createExperiment } from "./experiment";
import { figuresFigure, raceFigure } from "./exports";
import { BOARDS_PER_DEPTH, createGrowth } from "./growth";
import type { Field } from "./race";
import { createRace } from "./race";
import { drawTable } from "./table";

/** Seconds for each algorithm. */
const TIME_LIMIT = 5;

/** The race waits this long for slow searches to be recorded. Any others join it late. */
const WAIT_MILLIS = 1500;

/** The Compare tab: algorithms racing on the board on screen, and how their work grows with depth. */
export function createView(app: App): View {
  const { t, store, player } = app;
  let lanes: Lane[] = [];
  let field: Field = { runners: [], isMapped: false };
  const [work, obstacle, error] = [new Latest(), createObstacle(app), errorSlot()];
  const [race, growth] = [createRace(t, () => field, TIME_LIMIT), createGrowth(t)];
  const table = h("div", { class: "scroller", tabindex: 0, role: "region", "aria-label": t.figuresTitle });
  const rules = createRules(app);
  // Rules set on another tab change every figure here, so they must not go unseen.
  rules.node.open = changedRules(store.state).length > 0;
  let [isRunning, areAllWanted] = [false, false];
  const toggle = button("", () => (isRunning ? halt(t.cancelled) : run()));
  const more = button("", () => {
    areAllWanted = !areAllWanted;
    runOnChange(JSON.stringify([player.position.text, optionsFor(store.state)]));
  });

  function draw() {
    more.textContent = areAllWanted ? t.showFewer : t.showAll;
    toggle.textContent = isRunning ? t.cancel : t.raceAgain;
    fill(table, drawTable(t, lanes));
    race.redraw();
  }

  function halt(excuse: string) {
    work.cancel();
    isRunning = false;
    for (const lane of lanes) lane.excuse ??= lane.result ? undefined : excuse;
    race.start();
    draw();
  }

  function optionsFor(state: State) {
    const shared = { goal: player.survey.goal.text, order: state.order, timeLimit: TIME_LIMIT };
    return entrants(areAllWanted).map((entrant) => ({ ...rulesFor(entrant.algorithm, state), ...entrant, ...shared }));
  }

  async function run() {
    const [signal, { position, survey }] = [work.restart(), player];
    const requests = optionsFor(store.state).map((options) => ({ board: position.text, options }));
    results.hidden = tools.hidden = obstacle.update();
    lanes = results.hidden
      ? []
      : requests.map(({ options }) => ({ entrant: options, name: nameOf(t, options), expanded: 0 }));
    field = {
      runners: lanes.filter(({ entrant }) => searches(entrant)),
      isMapped: hasMap(position) && !results.hidden,
    };
    const queue = [...lanes].sort((one, other) => slowness(one.entrant) - slowness(other.entrant));
    const latestStart = performance.now() + WAIT_MILLIS;
    isRunning = true;
    error.show("");
    race.reset();
    draw();
    try {
      if (field.isMapped) field.terrain = await loadTerrain(position, survey.goal, signal);
      // The maps come first. Recording slows a search, so each is run again for its time.
      for (const lane of queue.filter(({ entrant }) => field.isMapped && searches(entrant))) {
        await unlessTooLarge(lane, async () => {
          lane.footprint = await ask(
            "footprint",
            requests[lanes.indexOf(lane)],
            signal,
            () => performance.now() > latestStart && race.start(),
          );
          lane.expanded = lane.footprint.result.stats.expanded;
        });
        race.redraw();
      }
      for (const lane of queue) {
        race.start();
        await unlessTooLarge(lane, async () => {
          lane.result = await ask("measure", requests[lanes.indexOf(lane)], signal, ({ stats }) => {
            lane.expanded = Math.max(lane.expanded, stats.expanded);
            if (!field.isMapped) race.redraw();
          });
          lane.expanded = Math.max(lane.expanded, lane.result.stats.expanded);
        });
        draw();
      }
      isRunning = false;
      draw();
      await growth.compute(signal);
    } catch (problem) {
      halt("–");
      error.show(explain(t, problem));
    }
  }

  /** @param lane It is excused if the board is too large for it. */
  async function unlessTooLarge(lane: Lane, attempt: () => Promise<void>) {
    try {
      await attempt();
    } catch (fault: any) {
      if (fault.code !== "too-large") throw fault;
      [lane.excuse, lane.isTooLarge] = [explain(t, fault), true];
    }
  }

  const section: (title: string, tools: HTMLElement[], ...content: Element[]) => HTMLElement = (
    title,
    tools,
    ...content
  ) =>
    h(
      "section",
      { class: "card stack" },
      h("div", { class: "spread" }, h("h2", {}, title), h("div", { class: "buttons" }, tools)),
      content,
    );
  const exportButton = (label: string, make: () => Figure): HTMLButtonElement =>
    button(t.export, () => openExport(app, [{ label, at: make }]), {
      class: "quiet",
      "aria-label": `${t.export}: ${label}`,
    });
  const standings = () => ({
    lanes,
    field,
    start: player.position,
    goal: player.survey.goal,
    rules: store.state,
    timeLimit: TIME_LIMIT,
  });
  const experiment: ReturnType<typeof createExperiment> = createExperiment(
    app,
    exportButton(t.experiment.title, () => experiment.figure()),
  );
  const note = (text: string) => h("p", { class: "muted small" }, text);

  const tools = h(
    "div",
    { class: "buttons" },
    toggle,
    more,
    exportButton(t.raceTitle, () => raceFigure(t, standings())),
  );
  const lead = h(
    "div",
    { class: "lead" },
    h("div", { class: "with-rules" }, h("div", { class: "choices" }, h("h2", {}, t.raceTitle)), rules.node),
    tools,
  );
  const results = h(
    "div",
    { class: "stack" },
    h("section", { class: "card stack", "aria-label": t.raceTitle }, race.nodes),
    section(
      t.figuresTitle,
      [exportButton(t.figuresTitle, () => figuresFigure(t, standings()))],
      table,
      note(t.figuresNote),
    ),
  );
  const growthTools = [exportButton(t.growthTitle, growth.figure)];
  const runOnChange = memo((_subject: string) => run());
  return {
    node: h(
      "div",
      { class: "compare stack tight" },
      lead,
      obstacle.node,
      error.node,
      results,
      section(t.growthTitle, growthTools, growth.node, note(t.growthNote(BOARDS_PER_DEPTH))),
      section(t.experiment.title, experiment.tools, ...experiment.nodes),
    ),
    update(state) {
      rules.update(state);
      experiment.update(state);
      runOnChange(JSON.stringify([player.position.text, optionsFor(state)]));
    },
    close() {
      work.cancel();
      race.close();
      experiment.close();
    },
  };
}
