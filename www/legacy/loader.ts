import { explain } from "../locales/index";
import type { State } from "../model/store";
import { ask } from "../solver/client";
import { profileOf, searchFor } from "../trace/algorithms";
import { Replay } from "../trace/replay";
import type { App } from "./adapter";
import { createChoices } from "./choices";
import { fill, h, memo } from "./dom";
import { Latest } from "./latest";
import { createObstacle } from "./obstacle";
import { button } from "./widgets";

/** Records the chosen search on the board on screen, and shows what is in the way until it has. */
export function createLoader(app: App, use: (replay: Replay | undefined, signal: AbortSignal) => void) {
  const { t, store, player } = app;
  const [work, choices, obstacle] = [new Latest(), createChoices(app), createObstacle(app)];
  const status = h("div", { class: "card stack", hidden: true });

  async function record() {
    const options = searchFor(store.state, player.goal);
    const [start, signal] = [player.position, work.restart()];
    use(undefined, signal);
    status.hidden = obstacle.update();
    if (status.hidden) return;
    const offerRetry = (message: HTMLElement) => fill(status, message, h("div", {}, button(t.tryAgain, record)));
    if (profileOf(options.algorithm).frontier === "absent") return fill(status, h("p", {}, t.quickHasNoTree));
    const figures = h("p", { class: "figures" }, t.preparing);
    const cancel = button(t.cancel, () => {
      work.cancel();
      offerRetry(h("p", { role: "status" }, t.cancelled))
        .querySelector("button")
        ?.focus();
    });
    fill(
      status,
      h(
        "div",
        { class: "stack belated" },
        h("h2", {}, t.recording),
        h("progress", { "aria-label": t.recording }),
        figures,
        h("div", {}, cancel),
      ),
    );
    try {
      const trace = await ask("trace", { board: start.text, options }, signal, ({ lowerBound, stats }) => {
        figures.textContent = t.searchProgress(lowerBound, stats.expanded);
      });
      status.hidden = true;
      use(new Replay(trace, start), signal);
    } catch (problem) {
      offerRetry(h("p", { class: "error", role: "alert" }, explain(t, problem)));
    }
  }
  const recordOnChange = memo((_subject: string) => record());

  return {
    choices: choices.node,
    nodes: [obstacle.node, status],
    close: () => work.cancel(),
    update(state: State) {
      choices.update(state);
      recordOnChange(JSON.stringify([player.position.text, searchFor(state, player.goal)]));
    },
  };
}
