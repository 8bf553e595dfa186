import { distance, limits, play } from "#rules";
import type { App } from "../../../app/main";
import type { View } from "../../../app/page";
import { openExport } from "../../../dialogs/export/index";
import { printInstead } from "../../../export/print";
import { explain } from "../../../locales/index";
import { hasMap } from "../../../parts/map/terrain";
import { createLoader } from "../../../legacy/loader";
import { createTransport } from "../../../parts/timeline/transport";
import { CloseUp } from "../../../legacy/close-up";
import { createFarAway } from "../../../legacy/far-away";
import { ask } from "../../../solver/client";
import { adoptStyles } from "../../../styles/tabs";
import { narrate } from "../../../trace/narration";
import type { Frame, Replay } from "../../../trace/replay";
import { NONE, START } from "../../../trace/replay";
import { assign, h, memo, setText } from "../../../ui/dom";
import { ignoreSecondClick } from "../../../ui/second-click";
import { block, errorSlot, iconButton, segments } from "../../../legacy/widgets";
import { createAside } from "./aside";
import { layersSubject, listsSubject, mapSubject, treeSubject } from "./exports";
import { createInspector } from "./inspector";
import inspectorStyles from "./inspector.css";
import { createLegend } from "./legend";
import listStyles from "./lists.css";
import { createMapScale } from "./map-scale";
import { createPacer } from "./pacer";
import { Playback, SPEEDS } from "./playback";

adoptStyles(listStyles, inspectorStyles);

/** From far away or on the map, a whole search plays in about this long at most. */
const FAR_SECONDS = 30;

const subjectOf = ({ start, trace }: Replay) => JSON.stringify([start.text, trace.plan]);

/** The Search tab: replays a recorded search. */
export function createView(app: App): View {
  const { t, store, player } = app;
  let run: { replay: Replay; oneWay: ArrayLike<number> } | undefined;
  let [selected, shownStep] = [NONE, 0];
  /** The close-up has a pace of its own: one step a second would never move the other two. */
  const speeds = { close: 1, far: 1 };
  /** Where a search was when a board was loaded from it. */
  let bookmark: { subject: string; step: number } | undefined;
  const playback = new Playback(store, draw);
  const pacer = createPacer(playback);

  const currentScale = () => (store.state.scale === "map" && !hasMap(player.position) ? "far" : store.state.scale);
  const pace = () => (currentScale() === "close" ? "close" : "far");

  const loader = createLoader(app, (replay, signal) => {
    playback.drop();
    playback.last = replay?.last ?? 0;
    selected = NONE;
    speeds.far = SPEEDS.find((speed) => speed >= 1 && playback.last / speed <= FAR_SECONDS) ?? Math.max(...SPEEDS);
    run = replay && { replay, oneWay: [] };
    error.show("");
    if (replay && bookmark?.subject === subjectOf(replay)) {
      // Back has put the step there itself, and Undo has not.
      if (store.state.step === 0) playback.seek(bookmark.step);
      bookmark = undefined;
    }
    draw();
    // One-way BFS is the backdrop for the other uninformed ways to a shortest answer.
    if (!replay) return;
    const { shortest, informed, frontier, roots } = replay.profile;
    if (!shortest || informed || (frontier === "queue" && roots !== "both")) return;
    const options = { goal: player.goal, order: store.state.order, algorithm: "bfs" } as const;
    // Only a backdrop, so the picture does without it if the worker fails.
    ask("trace", { board: replay.start.text, options, nodes: 0 }, signal).then(
      ({ layers, result }) => {
        if (run && result.status === "solved") run = { ...run, oneWay: layers[START] };
        draw();
      },
      () => {},
    );
  });

  const stepBy = (direction: 1 | -1) => run && playback.seek(playback.step + direction);
  const leap = (direction: 1 | -1) => run && playback.seek(run.replay.leap(playback.step, direction));

  function load(board: string) {
    playback.pause();
    bookmark = run && { subject: subjectOf(run.replay), step: playback.step };
    player.load(play(board, "").text);
  }

  function select(node: number) {
    playback.pause();
    // The selected board's card is about to go, and the keyboard's place with it.
    if (inspector.node.contains(document.activeElement)) closeUp.canvas.focus();
    selected = node;
    draw();
  }

  function lookCloser(node: number) {
    playback.pause();
    store.set({ scale: "close" });
    select(node);
  }

  const transport = createTransport(
    t,
    {
      seek: (step) => playback.seek(step),
      stepBy,
      leap,
      toggle: () => (playback.isPlaying ? playback.pause() : playback.play()),
      setSpeed(chosen) {
        playback.speed = speeds[pace()] = chosen;
        if (playback.isPlaying) playback.play();
      },
    },
    SPEEDS,
  );

  const [error, legend, inspector] = [errorSlot(), createLegend(t), createInspector(app, () => select(NONE), load)];
  const farAway = createFarAway(t, (node) => {
    lookCloser(node);
    ignoreSecondClick();
  });
  const closeUp = new CloseUp(t, (node) => {
    const scrolled = scrollY;
    select(node);
    if (node !== NONE) inspector.node.scrollIntoView({ block: "nearest" });
    if (scrollY !== scrolled) ignoreSecondClick();
  });
  const map = createMapScale(app, (problem) => (problem ? error.show(explain(t, problem)) : draw()), load);
  const aside = createAside(
    t,
    (node, byPointer) => {
      lookCloser(node);
      if (!byPointer) return;
      // On a narrow screen the lists are below the picture.
      stage.scrollIntoView({ block: "nearest" });
      ignoreSecondClick();
    },
    inspector.node,
  );
  const scales = segments(t.scale, { close: t.closeUp, far: t.farAway, map: t.map.name }, (chosen) => {
    playback.pause();
    selected = NONE;
    store.set({ scale: chosen });
  });
  // A finger cannot see the reason by hovering.
  scales.buttons.map.addEventListener(
    "click",
    () => hasMap(player.position) || app.notices.toast(scales.buttons.map.title),
  );
  const [sentence, cap, bound] = [
    h("p", { class: "narration", role: "status" }),
    h("p", { class: "muted small" }),
    h("p", { class: "bound" }),
  ];

  /** The figures of this search, with the one in view first. */
  function subjects() {
    if (!run) return [];
    const { replay, oneWay } = run;
    const terrain = currentScale() === "map" ? map.terrainOf(replay) : undefined;
    const overview = terrain ? mapSubject(t, replay, terrain) : layersSubject(t, replay, oneWay);
    const close = [treeSubject(t, replay), listsSubject(t, replay)];
    return currentScale() === "close" ? [...close, overview] : [overview, ...close];
  }
  // Before the first step there is nothing to see, so the whole search is what is wanted.
  const stepToSave = () => playback.step || playback.last;
  const save = iconButton(
    "save",
    t.export,
    () => {
      playback.pause();
      openExport(app, subjects(), stepToSave());
    },
    { class: "icon export-button" },
  );
  save.append(h("span", {}, t.export));
  const stopPrinting = printInstead(() => {
    const fitting = subjects().filter(({ steps }) => stepToSave() <= (steps?.fits ?? 0));
    // A tree has its table after it. One that is too large gives way to the layers.
    return run && fitting.slice(0, currentScale() === "close" ? 2 : 1).map(({ at }) => at(stepToSave()).draw());
  });

  const stage = h(
    "div",
    { class: "stage" },
    h("div", { class: "spread" }, scales.node, closeUp.tools, save),
    bound,
    closeUp.canvas,
    farAway.node,
    map.node,
  );
  const body = h(
    "div",
    { class: "replay" },
    h("div", { class: "screen stack tight" }, stage, legend.node, transport.node, cap, error.node),
    aside.node,
  );
  body.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented || selected === NONE) return;
    event.preventDefault();
    select(NONE);
  });

  const frameAt = memo((replay: Replay, step: number) => replay.frame(step));

  const storyAt = memo((replay: Replay, frame: Frame) =>
    narrate(t, replay, frame, frame.phase === "end" ? distance(replay.start.text, player.goal) : undefined),
  );

  const wordings: ((replay: Replay, frame: Frame) => void)[] = [
    (replay, frame) =>
      transport.show({ step: frame.step, last: replay.last, playing: playback.isPlaying, speed: playback.speed }),
    (replay, frame) => aside.showProgress(replay, frame, playback.isRacing ? "" : storyAt(replay, frame).line),
    (replay, frame) => aside.showLists(replay, frame, "open", selected, playback.isRacing),
    (replay, frame) => aside.showLists(replay, frame, "closed", selected, playback.isRacing),
    (replay, frame) => {
      inspector.show(replay, frame, selected);
      const { trace, profile } = replay;
      const [limit, deepens] = [replay.bound(frame), profile.frontier === "rounds"];
      const round = deepens && !frame.isPastCap ? frame.round + 1 : 0;
      setText(bound, limit === undefined ? "" : t.bound(limit, deepens && profile.informed, round));
      assign(sentence, { "aria-live": playback.isPlaying ? "off" : "polite" });
      // No one could read a sentence that changes hundreds of times a second.
      setText(sentence, playback.isRacing ? t.racing(playback.speed) : storyAt(replay, frame).sentence);
      setText(cap, trace.capped ? t.capped(replay.expansions, trace.result.stats.expanded) : "");
    },
  ];

  function draw() {
    body.hidden = sentence.hidden = !run;
    if (!run) return;
    const [{ replay, oneWay }, scale] = [run, currentScale()];
    const frame = frameAt(replay, playback.step);
    playback.speed = speeds[pace()];
    if (frame.step !== shownStep) selected = NONE;
    assign(stage, { "data-scale": scale });
    scales.show(scale);
    block(scales.buttons.map, !hasMap(replay.start) && t.map.tooLarge(limits().tableCells));
    legend.show(replay, scale);

    const isSlow = Math.abs(frame.step - shownStep) <= 1 && (!playback.isPlaying || playback.speed <= 3);
    if (scale === "close") closeUp.show(replay, frame, selected, isSlow);
    else if (scale === "far") farAway.show(replay, frame, oneWay, playback.isRacing);
    else map.show(replay, frame, playback.isRacing);
    shownStep = frame.step;
    pacer.draw(wordings.map((word) => () => word(replay, frame)));
  }

  return {
    node: h(
      "div",
      { class: "search stack tight" },
      h("div", { class: "lead" }, loader.choices, sentence),
      loader.nodes,
      body,
    ),
    update(state) {
      loader.update(state);
      draw();
    },
    // From far away one expansion cannot be seen, so a clicker goes by layers.
    step: (direction) => (pace() === "close" ? stepBy : leap)(direction),
    close() {
      stopPrinting();
      for (const part of [playback, pacer, loader, closeUp, map, inspector]) part.close();
    },
  };
}
