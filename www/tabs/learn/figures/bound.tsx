// The boards of a shortest solution as bars: h against the moves really left, or g + h against the length.

import { createChart, label } from "../../../legacy/chart";
import { assign, fill, h, svg } from "../../../ui/dom";
import type { Context } from "./index";

export interface Bound {
  sums: { g: number; h: number }[];
  isOnlyH?: boolean;
  /** The length of a longer path to the goal. */
  longer?: number;
  /** Which of the boards is in the frontier. */
  waiting?: number;
}

export function createBound({ say }: Context) {
  let shown: Bound = { sums: [] };
  const chart = createChart("", ({ width, height, em }) => {
    const { sums, isOnlyH, longer, waiting } = shown;
    const least = sums.length - 1;
    const [left, rivalWidth, top, bottom] = [0.7 * em, 5 * em, 1.8 * em, height - 3.6 * em];
    const pitch = (width - left - rivalWidth) / sums.length;
    const y = (moves: number) => bottom - (moves / (least + 2)) * (bottom - top);
    const x = (index: number) => left + (index + 0.5) * pitch;
    const thickness = Math.min(0.8 * pitch, 3.5 * em);

    const block = (kind: string, middle: number, from: number, moves: number): SVGElement[] => {
      const place = { x: middle - thickness / 2, width: thickness, y: y(from + moves), height: y(0) - y(moves) };
      const hasRoom = kind !== "truth" && thickness > 1.4 * em && place.height > em;
      const number = hasRoom ? [label(middle, y(from + moves / 2), moves, "middle", "on-bar")] : [];
      return [svg("rect", { class: kind, ...place }), ...number];
    };

    const bars = sums.map(({ g, h }, index) => {
      const blocks = isOnlyH
        ? [block("truth", x(index), 0, least - g), block("goal", x(index), 0, h)]
        : [block("start", x(index), 0, g), block("goal", x(index), g, h)];
      return svg("g", { opacity: waiting === undefined || index === waiting ? 1 : 0.3 }, ...blocks);
    });
    const footLine = (line: number) => bottom + (1.7 + 1.2 * line) * em;
    const foot =
      waiting === undefined
        ? [label(left, bottom + em, say.figures.alongSolution, "start")]
        : [
            label(x(waiting), bottom + 0.6 * em, "▲", "middle", "strong"),
            ...say.figures
              .waits(sums[waiting].g + sums[waiting].h)
              .map((words, line) => label(left, footLine(line), words, "start", "strong")),
          ];
    if (isOnlyH) return [...bars, ...foot];
    const level = [
      svg("path", { class: "level", d: `M${left} ${y(least)}H${width - 0.7 * em}` }),
      label(left, y(least) - 0.8 * em, say.figures.trueLength(least), "start", "strong"),
    ];
    if (longer === undefined) return [...bars, ...foot, ...level];
    const middle = width - rivalWidth / 2;
    return [
      ...bars,
      ...foot,
      ...level,
      ...block("start", middle, 0, longer),
      label(middle, y(longer) - 0.8 * em, `f = ${longer}`, "middle", "strong"),
      ...say.figures.rival.map((words, line) => label(middle, footLine(line), words)),
    ];
  });

  const key = h("ul", { class: "legend caption" });
  const item = (kind: string, words: string): HTMLElement => h("li", {}, h("i", { class: `swatch ${kind}` }), words);
  return {
    node: h("div", { class: "bounded" }, h("div", { class: "drawing" }, chart.node), key),
    show(picture: Bound) {
      shown = picture;
      const [{ sums, isOnlyH, longer }, least] = [picture, picture.sums.length - 1];
      const description = isOnlyH
        ? say.figures.estimates(sums.map(({ g, h }) => `${h} ≤ ${least - g}`).join("; "))
        : say.figures.sums(sums.map(({ g, h }) => `${g} + ${h}`).join("; "), least, longer);
      assign(chart.node, { "aria-label": description });
      const other = isOnlyH ? item("truth", say.figures.truth) : item("from-start", say.figures.g);
      fill(key, other, item("from-goal", say.figures.h));
      chart.redraw();
    },
  };
}
