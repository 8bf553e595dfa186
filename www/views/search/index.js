import { distance } from "#rules";
import { createTransport } from "../../board/transport.js";
import { assign, fill, h, memo, setText, svg } from "../../dom.js";
import { createAside } from "../../replay/aside.js";
import { CloseUp } from "../../replay/close-up.js";
import { drawOverview } from "../../replay/far-away.js";
import { createInspector } from "../../replay/inspector.js";
import { createLoader } from "../../replay/loader.js";
import { narrate } from "../../replay/narration.js";
import { formula } from "../../replay/pseudocode.js";
import { CUT_OFF, KEPT, NONE, SEEN, START } from "../../replay/replay.js";
import { ask } from "../../solver/client.js";
import { segments } from "../../widgets.js";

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
    // One-way BFS is the backdrop for the other ways to a shortest answer.
    if (!replay?.profile.shortest || (replay.profile.frontier === "queue" && replay.profile.roots !== "both")) return;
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
    const [speed, { game }] = [speeds[store.state.scale], store.state];
    const advance = () => {
      // A link, a demo or Back has put something else on screen, though it may be the same search.
      if (store.state.game !== game) {
        stop();
        return draw();
      }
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

  const [closeUp, inspector] = [new CloseUp(t, select), createInspector(app, () => select(NONE))];
  const aside = createAside(t, (node, byPointer) => {
    store.set({ scale: "close" });
    select(node);
    // On a narrow screen the lists are below the picture.
    if (byPointer) stage.scrollIntoView({ block: "nearest" });
  });
  aside.node.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || selected === NONE) return;
    event.preventDefault();
    select(NONE);
  });
  const scale = segments(t.scale, { close: t.closeUp, far: t.farAway }, (chosen) => {
    stop();
    store.set({ scale: chosen });
  });
  const overview = svg("svg", { class: "chart overview", role: "img", "aria-label": t.layers });
  overview.addEventListener(
    "click",
    (event) => store.state.scale === "close" && event.target === overview && store.set({ scale: "far" }),
  );
  const [sentence, cap, bound] = [
    h("p", { class: "narration", role: "status" }),
    h("p", { class: "muted" }),
    h("p", { class: "bound" }),
  ];
  const legend = h("ul", { class: "legend" });
  const stage = h(
    "div",
    { class: "stage" },
    h("div", { class: "spread" }, scale.node, closeUp.tools),
    bound,
    closeUp.canvas,
    overview,
    inspector.node,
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

  const explainMarks = memo((/** @type {Replay} */ replay, /** @type {boolean} */ isFar) => {
    const { fate, plan } = replay.trace;
    const { roots, frontier, informed } = replay.profile;
    /** @type {(keyof typeof t.legend)[]} */
    const dropped = [];
    if (fate.includes(SEEN)) dropped.push("seen");
    if (fate.includes(CUT_OFF) || replay.bound(replay.frame(0)) !== undefined)
      dropped.push(frontier === "single" ? "passed" : "cutOff");
    /** @type {typeof dropped} */
    const marks = isFar ? ["frontier", "expanded"] : ["current", "frontier", "expanded", ...dropped, "path"];
    const items = marks.map((mark) => h("li", {}, h("i", { class: isFar ? `bar-${mark}` : mark }), t.legend[mark]));
    assign(legend, { "data-sides": roots === "start" ? null : roots });
    const sum = formula(plan);
    const notes = isFar ? [] : [t.folded, informed && sum.length > 1 && `${sum} = f`, informed && t.working.invitation];
    fill(
      legend,
      items,
      notes.map((note) => note && h("li", {}, note)),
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
    const limit = replay.bound(frame);
    const deepens = replay.profile.frontier === "rounds";
    setText(
      bound,
      limit === undefined
        ? ""
        : t.bound(limit, deepens && replay.profile.informed, deepens && !frame.isPastCap ? frame.round + 1 : 0),
    );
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
    aside.show(replay, frame, { line: story.line, selected, isRacing: animation !== 0 && speed > 10 });
    transport.show({ step: frame.step, last: replay.last, playing: animation !== 0, speed });
    inspector.show(replay, frame, selected);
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
      inspector.close();
      resizes.disconnect();
    },
  };
}
