import { distance, play } from "#rules";
import { createTransport } from "../../board/transport.js";
import { assign, fill, h, memo, setText, svg } from "../../dom.js";
import { createAside, nodePicture } from "../../replay/aside.js";
import { CloseUp } from "../../replay/close-up.js";
import { drawOverview } from "../../replay/far-away.js";
import { createLoader } from "../../replay/loader.js";
import { narrate } from "../../replay/narration.js";
import { KEPT, NONE, START } from "../../replay/replay.js";
import { ask } from "../../solver/client.js";
import { button, iconButton, segments } from "../../widgets.js";

/** @import { Frame, Replay } from "../../replay/replay.js" */

/** Steps a second. */
const SPEEDS = [0.5, 1, 3, 10, 100, 1000, 20000];

/** From far away, a whole search plays in about this long. */
const FAR_SECONDS = 30;

/**
 * The Search tab: replays a recorded search.
 * @param {import("../../main.js").App} app
 * @returns {import("../../shell/page.js").View}
 */
export function createView(app) {
  const { t, store, player } = app;
  /** @type {{ replay: Replay, final: Frame, oneWay: ArrayLike<number> } | undefined} */
  let run;
  let [selected, animation, shownStep] = [NONE, 0, 0];
  /** Each scale has its own pace: one step a second would never move the far view. */
  const speeds = { close: 1, far: 1 };

  const loader = createLoader(app, (replay, signal) => {
    stop();
    selected = NONE;
    speeds.far =
      SPEEDS.find((speed) => speed >= 1 && (replay?.last ?? 0) / speed <= FAR_SECONDS) ?? Math.max(...SPEEDS);
    run = replay && { replay, final: replay.frame(replay.last), oneWay: [] };
    draw();
    if (!replay || ["bfs", "table", "dfs", "greedy"].includes(replay.algorithm)) return;
    const options = /** @type {const} */ ({ goal: player.goal, order: store.state.order, algorithm: "bfs" });
    // Only a backdrop, so the picture does without it if the worker fails.
    ask("trace", { board: replay.start.text, options, nodes: 0 }, signal).then(
      ({ layers, result }) => {
        if (run && result.status === "solved") run = { ...run, oneWay: layers[START] };
        draw();
      },
      () => {},
    );
  });

  /** @param {number} step */
  function seek(step) {
    stop();
    if (run) store.set({ step: Math.max(0, Math.min(step, run.replay.last)) });
  }

  /** @param {1 | -1} direction */
  function stepBy(direction) {
    if (run) seek(Math.min(store.state.step, run.replay.last) + direction);
  }

  function stop() {
    cancelAnimationFrame(animation);
    animation = 0;
  }

  function start() {
    stop();
    const last = run?.replay.last ?? 0;
    const [from, started] = [store.state.step >= last ? 0 : store.state.step + 1, performance.now()];
    const speed = speeds[store.state.scale];
    const advance = () => {
      const step = Math.min(from + Math.floor(((performance.now() - started) / 1000) * speed), last);
      animation = step < last ? requestAnimationFrame(advance) : 0;
      if (step !== store.state.step) store.set({ step });
    };
    advance();
  }

  /** @param {number} node */
  function select(node) {
    selected = node;
    stop();
    draw();
  }

  const transport = createTransport(
    t,
    {
      seek,
      stepBy,
      leap: (direction) => run && seek(run.replay.leap(Math.min(store.state.step, run.replay.last), direction)),
      toggle() {
        if (animation) stop();
        else start();
        draw();
      },
      setSpeed(chosen) {
        speeds[store.state.scale] = chosen;
        if (animation) start();
      },
    },
    SPEEDS,
  );

  const [closeUp, aside] = [new CloseUp(t, select), createAside(t, select)];
  const scale = segments(t.scale, { close: t.closeUp, far: t.farAway }, (chosen) => {
    stop();
    store.set({ scale: chosen });
  });
  const overview = svg("svg", { class: "chart overview", role: "img", "aria-label": t.farTitle });
  overview.addEventListener(
    "click",
    (event) => store.state.scale === "close" && event.target === overview && store.set({ scale: "far" }),
  );
  const [sentence, cap, inspector] = [
    h("p", { class: "narration", role: "status" }),
    h("p", { class: "muted" }),
    h("div", { class: "inspector" }),
  ];
  const legend = h("ul", { class: "legend" });
  const stage = h(
    "div",
    { class: "stage" },
    h("div", { class: "spread" }, scale.node, closeUp.tools),
    closeUp.canvas,
    overview,
    inspector,
  );
  const main = h("div", { class: "screen stack tight" }, sentence, stage, legend, transport.node, cap);
  const body = h("div", { class: "replay" }, main, aside.node);
  // Drawing may change the legend and so the stage, which an observer must not do in its own turn.
  const resizes = new ResizeObserver(() => requestAnimationFrame(draw));
  resizes.observe(stage);

  const frameAt = memo((/** @type {Replay} */ replay, /** @type {number} */ step) => replay.frame(step));

  /** Going from a bar to the close-up lands on a board of that very layer. */
  function openLayer(/** @type {number} */ tree, /** @type {number} */ depth) {
    if (!run) return;
    const [{ side, g, fate }, { first, end }] = [run.replay.trace, frameAt(run.replay, store.state.step)];
    const node = g.findIndex(
      (at, index) => index >= first && index < end && at === depth && side[index] === tree && fate[index] === KEPT,
    );
    store.set({ scale: "close" });
    select(node < 0 ? NONE : node);
  }

  const inspect = memo((/** @type {Replay} */ replay, /** @type {Frame} */ frame, /** @type {number} */ node) => {
    if (node === NONE) return fill(inspector);
    const { g, h: estimates, side } = replay.trace;
    const { cells, columns } = replay.position(node);
    const text = cells.map((tile, cell) => `${cell === 0 ? "" : cell % columns ? "," : "/"}${tile}`).join("");
    const facts = t.inspect(
      t.legend[replay.status(node, frame)],
      g[node],
      side[node] !== START,
      replay.isInformed ? estimates[node] : undefined,
    );
    const load = button(t.loadBoard, () => player.load(play(text, "").text));
    const about = h("div", { class: "stack tight" }, h("p", { role: "status" }, facts), h("div", {}, load));
    return fill(
      inspector,
      nodePicture(t, replay, node),
      about,
      iconButton("close", t.close, () => select(NONE)),
    );
  });

  const explainMarks = memo((/** @type {Replay} */ replay, /** @type {boolean} */ isFar) => {
    /** @type {(keyof typeof t.legend)[]} */
    const marks = isFar
      ? ["frontier", "expanded"]
      : ["current", "frontier", "expanded", replay.deepens ? "cutOff" : "seen", "path"];
    const items = marks.map((mark) => h("li", {}, h("i", { class: isFar ? `bar-${mark}` : mark }), t.legend[mark]));
    const sides = { bidirectional: "both", table: "goal" };
    assign(legend, { "data-sides": sides[/** @type {keyof typeof sides} */ (replay.algorithm)] });
    const notes = isFar ? [] : [t.folded, ...(/star/.test(replay.algorithm) ? [t.formula] : [])];
    fill(
      legend,
      items,
      notes.map((note) => h("li", {}, note)),
    );
  });

  function draw() {
    body.hidden = !run;
    if (!run) return;
    const { replay } = run;
    const frame = frameAt(replay, store.state.step);
    const [isFar, speed] = [store.state.scale === "far", speeds[store.state.scale]];
    if (frame.step !== shownStep) selected = NONE;
    // The pictures measure themselves, which is cheap only while nothing else has changed.
    assign(stage, { "data-scale": store.state.scale });
    if (!isFar)
      closeUp.show(replay, frame, selected, Math.abs(frame.step - shownStep) <= 1 && (!animation || speed <= 3));
    drawOverview(overview, t, { ...run, frame, isStrip: !isFar }, openLayer);

    const story = narrate(
      t,
      replay,
      frame,
      frame.phase === "end" ? distance(replay.start.text, player.goal) : undefined,
    );
    assign(sentence, { "aria-live": animation ? "off" : "polite" });
    setText(sentence, story.sentence);
    setText(cap, replay.trace.capped ? t.capped(replay.expansions, replay.trace.result.stats.expanded) : "");
    scale.show(store.state.scale);
    explainMarks(replay, isFar);
    aside.show(replay, frame, story.line, store.state.order, animation !== 0 && speed > 10);
    transport.show({ step: frame.step, last: replay.last, playing: animation !== 0, speed });
    inspect(replay, frame, selected);
    shownStep = frame.step;
  }

  return {
    node: h("div", { class: "search stack tight" }, loader.choices, loader.nodes, body),
    update(state) {
      loader.update(state);
      draw();
    },
    step: stepBy,
    close() {
      stop();
      loader.close();
      closeUp.close();
      resizes.disconnect();
    },
  };
}
