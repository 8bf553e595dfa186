// A few counts, on one linear scale.

import { fill, h } from "../../../ui/dom";
import type { Context } from "./index";

export function createBars({ t }: Context) {
  const node = h("div", { class: "bars" });
  return {
    node,
    /** @param picture One without a value is to be guessed. */
    show({ title, bars }: { title: string; bars: { name: string; value?: number; tone?: string }[] }) {
      const longest = Math.max(...bars.map(({ value = 0 }) => value), 1);
      const rows = bars.map(({ name, value, tone = "start" }) =>
        h(
          "div",
          { class: `from-${tone}`, "--share": (value ?? 0) / longest, "data-known": value !== undefined },
          h("dt", {}, name),
          h("dd", {}, value === undefined ? "?" : t.number(value)),
        ),
      );
      fill(node, h("h3", {}, title), h("dl", {}, rows));
    },
  };
}
