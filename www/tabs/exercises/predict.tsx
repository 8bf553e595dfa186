import type { App, View } from "../../legacy/adapter";
import { assign, fill, h, memo } from "../../legacy/dom";
import { createLoader } from "../../legacy/loader";
import { spokenPicture } from "../../legacy/picture";
import { block, button } from "../../legacy/widgets";
import type { Words } from "../../locales/index";
import { formula, tieBreak, valueName } from "../../trace/pseudocode";
import type { Frame, Replay } from "../../trace/replay";
import { GOAL, START } from "../../trace/replay";

/** The front of a frontier, less the boards at a depth limit, which will never be expanded. */
function firstFew(replay: Replay, frame: Frame, side: number, count: number) {
  const { g } = replay.trace;
  const limit = replay.profile.informed ? replay.rules.depthLimit : replay.bound(frame);
  return [
    ...replay
      .open(frame, side)
      .filter((node) => g[node] !== limit)
      .subarray(0, count),
  ];
}

/** Why the search took the board that it did after this step. */
function explainNext(t: Words, replay: Replay, step: number) {
  const { expanded, g, h: estimates, f, side, plan } = replay.trace;
  const [node, { roots, frontier }] = [expanded[step], plan.profile];
  if (frontier === "stack" || frontier === "rounds") return t.predict.deepest(g[node]);
  if (frontier === "queue") {
    const isMidLayer = step > 0 && !replay.endsLayer(step);
    return (roots === "both" ? t.predict.turn(side[node] === GOAL, isMidLayer) : "") + t.predict.oldest;
  }
  if (frontier === "beam")
    return `${t.predict.inBeam(plan.rules.width ?? 0, g[node], estimates[node])} ${tieBreak(t, plan)}`;
  const value = valueName(plan);
  const worked = value.length > 1 ? `${formula(plan, g[node], estimates[node])} = ${f[node]}` : `${f[node]}`;
  return `${t.predict.lowest(t.searches[plan.algorithm].name, value[0], worked)} ${tieBreak(t, plan)}`;
}

/** Predict the next node. The right answer is whatever the recorded search did. */
export function createPredict(app: App): View {
  const { t, store } = app;
  const quiz = h("div", { class: "stack" });
  let replay: Replay | undefined;
  let [right, asked] = [0, 0];
  const loader = createLoader(app, (recorded) => {
    [replay, right, asked] = [recorded, 0, 0];
    // The Search tab may have left its step at the end.
    if (replay && store.state.step > 0 && !nextQuestion(replay, store.state.step)) store.set({ step: 0 });
    draw(replay, store.state.step);
  });

  function goTo(step: number) {
    store.set({ step });
    quiz.querySelector("button")?.focus();
  }

  function startAgain() {
    [right, asked] = [0, 0];
    goTo(0);
  }

  /** The first step from this one at which there is a choice to make. */
  function nextQuestion(run: Replay, from: number) {
    for (let step = from; step < Math.min(run.expansions, from + 200); step++) {
      const frame = run.frame(step);
      const queued = [START, GOAL].map((side) => run.open(frame, side).length);
      const shown = queued.every(Boolean) ? 3 : 5;
      // Hill climbing has no frontier, and chooses among one board's successors.
      const waiting =
        run.profile.frontier === "single"
          ? run.children(frame.current, frame)
          : queued.flatMap((_, side) => firstFew(run, frame, side, shown));
      if (waiting.length > 1 && waiting.includes(run.trace.expanded[step])) return { step, waiting, queued };
    }
    return undefined;
  }

  const draw = memo((run: Replay | undefined, from: number) => {
    if (!run) return fill(quiz);
    const question = nextQuestion(run, from);
    if (!question)
      return fill(
        quiz,
        h("p", { role: "status" }, t.predictDone(right, asked)),
        h("div", {}, button(t.startAgain, startAgain)),
      );

    const { step, waiting, queued } = question;
    const { g, h: estimates, side, made, direction, expanded, plan } = run.trace;
    const { roots, frontier, informed } = plan.profile;
    const takesTurns = roots === "both" && frontier === "queue";
    const factsOf = (node: number) => ({
      g: g[node],
      h: estimates[node],
      made: made[node],
      side: side[node],
      letter: g[node] ? "udlr"[direction[node]] : "",
    });
    const feedback = h("div", { class: "stack", role: "status" });
    // Sorted by their cells, so that their order gives nothing away.
    const nodes = waiting.sort((one, other) =>
      String(run.position(one).cells).localeCompare(String(run.position(other).cells)),
    );
    const cards = nodes.map((node) => {
      const notes = t.candidate(factsOf(node), informed, roots === "both").map((line) => h("span", {}, line));
      // The second tap of a double tap on Next may land here.
      return button([spokenPicture(t, run.position(node)), ...notes], (event) => event.detail < 2 && mark(node), {
        class: `candidate side-${side[node]}`,
      });
    });

    function mark(chosen: number) {
      const next = expanded[step];
      asked++;
      right += Number(chosen === next);
      for (const [index, card] of cards.entries()) {
        block(card, t.answered);
        assign(card, { "data-mark": nodes[index] === next ? "right" : nodes[index] === chosen ? "wrong" : null });
      }
      const reason = run && `${explainNext(t, run, step)} ${t.predict.joined(factsOf(next))}`;
      const onward = button(t.nextQuestion, () => goTo(step + 1), { class: "primary" });
      fill(
        feedback,
        h("h3", { class: chosen === next ? "right" : "wrong" }, chosen === next ? t.right : t.wrong),
        h("p", {}, reason),
        h("div", { class: "buttons" }, onward, t.score(right, asked)),
      );
      onward.focus();
    }

    const ties = h(
      "p",
      { class: "muted small" },
      tieBreak(t, plan),
      " ",
      t.moveOrder(plan.order, plan.rules.countUndo),
    );
    const sizes = takesTurns && h("p", { class: "muted" }, t.queueSizes(queued[START], queued[GOAL]));
    return fill(
      quiz,
      h("p", {}, t.predictQuestion(step, frontier === "single")),
      sizes,
      ties,
      h("div", { class: "candidates" }, cards),
      feedback,
    );
  });

  return {
    node: h("section", { class: "card stack" }, h("h2", {}, t.exercises.predict), loader.choices, loader.nodes, quiz),
    update(state) {
      loader.update(state);
      draw(replay, state.step);
    },
    close: loader.close,
  };
}
