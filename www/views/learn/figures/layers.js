// A search as a bar for each layer.

import { assign, h } from "../../../dom.js";
import { createFarAway } from "../../../replay/far-away.js";

/** @import { Frame, Replay } from "../../../replay/replay.js" */

/** @param {import("./index.js").Context} context */
export function createLayers({ t, say }) {
  const chart = createFarAway(t, () => {});
  const node = h("div", { class: "by-layer", role: "img" }, assign(chart.node, { "aria-hidden": true }));
  return {
    node,
    /** @param {{ replay: Replay, frame: Frame, oneWay: ArrayLike<number> }} picture */
    show({ replay, frame, oneWay }) {
      const sizes = [...replay.trace.layers, oneWay].map((layers) =>
        Array.from(layers, (size) => t.number(size)).join("; "),
      );
      assign(node, { "aria-label": say.figures.layers(sizes[0], sizes[1], sizes[2]) });
      chart.show(replay, frame, oneWay, false);
    },
  };
}
