// The work for many questions: one table against a search for each.

import { axes, createChart, label, polyline } from "../../../legacy/chart";
import { assign, h, svg } from "../../../ui/dom";
import type { Context } from "./index";

export function createCosts({ t, say }: Context) {
  let shown = { whole: 1, each: 1, enough: 1 };
  const chart = createChart("", ({ width, height, em }) => {
    const { whole, each, enough } = shown;
    const box = { left: 4.6 * em, right: width - 1.5 * em, top: 2.4 * em, bottom: height - 3.2 * em, em };
    const x = (questions: number) => box.left + (questions / (2 * enough)) * (box.right - box.left);
    const y = (boards: number) => box.bottom - (boards / (2 * enough * each)) * (box.bottom - box.top);
    const line = (kind: string, first: number, last: number): SVGElement =>
      svg("path", {
        class: `series ${kind}`,
        d: polyline([
          [x(0), y(first)],
          [x(2 * enough), y(last)],
        ]),
      });
    return [
      ...axes(
        box,
        [0, enough, 2 * enough].map((questions) => [x(questions), t.number(questions)]),
        [0, whole].map((boards) => [y(boards), t.number(boards)]),
        say.figures.questions,
      ),
      label(0.7 * em, em, `↑ ${say.figures.found}`, "start"),
      svg("path", { class: "level", d: `M${x(enough)} ${y(whole)}V${box.bottom}` }),
      line("from-goal", whole, whole),
      line("from-start", 0, 2 * enough * each),
      svg("circle", { class: "ink", cx: x(whole / each), cy: y(whole), r: 0.35 * em }),
      label(box.right, y(whole) + em, say.figures.once, "end", "goal strong"),
      label(x(1.7 * enough), y(1.7 * enough * each) - em, say.figures.each, "end", "start strong"),
    ];
  });
  return {
    node: h("div", { class: "costs" }, chart.node),
    show(picture: typeof shown) {
      shown = picture;
      assign(chart.node, { "aria-label": say.figures.costs(picture.whole, picture.each, picture.enough) });
      chart.redraw();
    },
  };
}
