import { h } from "../../../ui/dom";
import type { Context } from "./index";

/** Which search suits what. */
export function createSummary({ say }: Context) {
  const rows = say.summary.map(([name, use]) => h("div", {}, h("dt", {}, name), h("dd", {}, use)));
  return { node: h("div", { class: "summary" }, h("dl", {}, rows)), show(_picture: object) {} };
}
