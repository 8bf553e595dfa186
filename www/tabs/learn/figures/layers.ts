// A search as a bar for each layer.

import { createFarAway } from "../../../legacy/far-away";
import type { Frame, Replay } from "../../../trace/replay";
import { assign, h } from "../../../ui/dom";
import type { Context } from "./index";

export function createLayers({ t, say }: Context) {
  const chart = createFarAway(t, () => {});
  const node = h("div", { class: "by-layer", role: "img" }, assign(chart.node, { "aria-hidden": true }));
  return {
    node,
    show({ replay, frame, oneWay }: { replay: Replay; frame: Frame; oneWay: ArrayLike<number> }) {
      const sizes = [...replay.trace.layers, oneWay].map((layers) =>
        Array.from(layers, (size) => t.number(size)).join("; "),
      );
      assign(node, { "aria-label": say.figures.layers(sizes[0], sizes[1], sizes[2]) });
      chart.show(replay, frame, oneWay, false);
    },
  };
}
