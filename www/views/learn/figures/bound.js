// g + h for each board of a shortest solution, against its length.

import { createChart, label } from "../../../chart.js";
import { assign, h, svg } from "../../../dom.js";

/**
 * @typedef {object} Bound
 * @property {{ g: number, h: number }[]} sums
 * @property {number} [longer] The length of a longer path to the goal.
 * @property {number} [waiting] Which of the boards is in the frontier.
 */

/** @param {import("./index.js").Context} context */
export function createBound({ t, say }) {
  /** @type {Bound} */
  let shown = { sums: [] };
  const chart = createChart("", ({ width, height, em }) => {
    const { sums, longer, waiting } = shown;
    const least = sums.length - 1;
    const [left, rivalWidth, top, bottom] = [0.7 * em, 5 * em, 1.8 * em, height - 3.2 * em];
    const pitch = (width - left - rivalWidth) / sums.length;
    const y = (/** @type {number} */ moves) => bottom - (moves / (least + 2)) * (bottom - top);
    const x = (/** @type {number} */ index) => left + (index + 0.5) * pitch;
    const thickness = Math.min(0.8 * pitch, 3.5 * em);

    /** @type {(middle: number, sum: { g: number, h: number }, isFaint?: boolean) => SVGElement} */
    const bar = (middle, { g, h }, isFaint) => {
      const parts = [
        { kind: "start", from: 0, moves: g },
        { kind: "goal", from: g, moves: h },
      ].flatMap(({ kind, from, moves }) => [
        svg("rect", {
          class: kind,
          x: middle - thickness / 2,
          width: thickness,
          y: y(from + moves),
          height: y(0) - y(moves),
        }),
        thickness > 1.4 * em && y(0) - y(moves) > em && label(middle, y(from + moves / 2), moves, "middle", "on-bar"),
      ]);
      return svg("g", { opacity: isFaint ? 0.3 : 1 }, parts);
    };

    const marks = [
      ...sums.map((sum, index) => bar(x(index), sum, waiting !== undefined && index !== waiting)),
      svg("path", { class: "level", d: `M${left} ${y(least)}H${width - 0.7 * em}` }),
      label(left, y(least) - 0.8 * em, say.figures.trueLength(least), "start", "strong"),
      label(left, bottom + 2.3 * em, say.figures.alongSolution, "start"),
    ];
    if (waiting === undefined) {
      marks.push(
        label(left, bottom + 0.9 * em, t.start, "start"),
        label(x(least) + thickness / 2, bottom + 0.9 * em, t.goal, "end"),
      );
    } else {
      const isLeft = 2 * waiting < least;
      const words = say.figures.waits(sums[waiting].g + sums[waiting].h);
      marks.push(
        label(
          x(waiting) + (isLeft ? -0.4 : 0.4) * em,
          bottom + 0.9 * em,
          isLeft ? `▲ ${words}` : `${words} ▲`,
          isLeft ? "start" : "end",
          "strong",
        ),
      );
    }
    if (longer === undefined) return marks;
    const middle = width - rivalWidth / 2;
    return [
      ...marks,
      bar(middle, { g: longer, h: 0 }),
      label(middle, y(longer) - 0.8 * em, `f = ${longer}`, "middle", "strong"),
      ...say.figures.rival.map((words, line) => label(middle, bottom + (0.9 + 1.3 * line) * em, words)),
    ];
  });
  const key = h(
    "ul",
    { class: "legend caption" },
    h("li", {}, h("i", { class: "swatch from-start" }), say.figures.g),
    h("li", {}, h("i", { class: "swatch from-goal" }), say.figures.h),
  );
  return {
    node: h("div", { class: "bounded" }, h("div", { class: "drawing" }, chart.node), key),
    /** @param {Bound} picture */
    show(picture) {
      shown = picture;
      const { sums } = picture;
      assign(chart.node, {
        "aria-label": say.figures.sums(sums.map(({ g, h }) => `${g} + ${h}`).join("; "), sums.length - 1),
      });
      chart.redraw();
    },
  };
}
