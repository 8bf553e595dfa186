import type { App } from "../../app/main";
import { tellLength } from "../../model/story";
import { h, setText } from "../../ui/dom";
import { button } from "../../legacy/widgets";

/** A long search: the best answer so far, which can be played at once, and how far the search has come. */
export function createProgress({ t, answers }: App) {
  // The headline changes too often to be read aloud.
  const [headline, status, figures] = [
    h("h2"),
    h("p", { class: "muted", role: "status" }),
    h("p", { class: "figures" }),
  ];
  const bar = h("progress", { "aria-label": t.searching });
  const playBest = button(t.playBest, () => answers.playBest());
  const keepOn = button(t.searchWithoutLimit, () => answers.solveFrom(answers.solving?.best?.lead, 0));
  const cancel = button(t.cancel, () => answers.cancel());
  const node = h(
    "div",
    { class: "card stack" },
    h("div", { class: "stack tight" }, headline, status),
    h("div", { class: "buttons" }, playBest, keepOn, cancel),
    // These come last, since they grow as the search goes on and would move the buttons.
    bar,
    figures,
  );
  return {
    node,
    /** @returns Whether it is shown. */
    update(): boolean {
      const { solving } = answers;
      const isShown = solving !== undefined && !solving.settles && solving.phase !== "failed";
      node.hidden = !isShown;
      if (!isShown) return false;
      const { phase, reason, expanded, best } = solving;
      setText(headline, best ? tellLength(t, best.moves.length, best.lowerBound) : t.preparing);
      setText(status, reason ? t.stopped[reason] : t.searching);
      setText(figures, expanded ? t.searchProgress(0, expanded) : "");
      bar.hidden = phase !== "running";
      playBest.hidden = !best;
      keepOn.hidden = reason !== "time-limit";
      return true;
    },
  };
}
