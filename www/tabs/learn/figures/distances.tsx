import { counts, distance, limits, shuffle } from "#rules";
import type { App } from "../../../legacy/adapter";
import { assign, fill, h, memo } from "../../../legacy/dom";

/** How many boards lie at each distance from the goal. Each bar is a button for a board there. */
export function createSpace({ t, player }: App) {
  const summary = h("p", { role: "status" });
  const chart = h("div", { class: "histogram", role: "toolbar", "aria-label": t.spaceTitle });
  const help = h("p", { class: "muted small" }, t.spaceHelp);

  chart.addEventListener("keydown", (event) => {
    const bar = event.target as HTMLElement;
    const next = { ArrowLeft: bar.previousElementSibling, ArrowRight: bar.nextElementSibling }[event.key];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
  });

  const drawBars = memo((goal: string) => {
    const sizes = [...counts(goal)];
    const bars = sizes.map((size, length) => {
      const name = t.boardsAt(size, length);
      const attributes = {
        type: "button",
        "aria-label": name,
        title: name,
        "--share": size / Math.max(...sizes),
        "data-tick": length % 5 === 0 ? length : null,
      };
      return h("button", { ...attributes, onclick: () => player.load(shuffle(goal, length)) }, h("i"));
    });
    fill(chart, bars);
    return { sizes, bars };
  });

  return {
    node: h("section", { class: "card stack" }, h("h2", {}, t.spaceTitle), summary, chart, help),
    draw() {
      const { position, survey } = player;
      chart.hidden = help.hidden = position.cells.length > limits().tableCells;
      if (chart.hidden) return fill(summary, t.spaceTooLarge(position.size, limits().tableCells));
      const { sizes, bars } = drawBars(survey.goal.text);
      const own = distance(position.text, survey.goal.text);
      for (const [length, bar] of bars.entries()) {
        assign(bar, { "aria-current": length === own ? true : null, tabindex: length === (own ?? 0) ? 0 : -1 });
      }
      const total = sizes.reduce((sum, size) => sum + size);
      return fill(
        summary,
        t.spaceSummary(total, sizes.length - 1),
        " ",
        h("b", {}, own === undefined ? t.spaceOutside : t.spaceOwn(own, sizes[own])),
      );
    },
  };
}
