import { h } from "../../../ui/dom";

/**
 * Which search suits what.
 * @param {import("./index").Context} context
 */
export function createSummary({ say }) {
  const rows = say.summary.map(([name, use]) => h("div", {}, h("dt", {}, name), h("dd", {}, use)));
  return { node: h("div", { class: "summary" }, h("dl", {}, rows)), show(/** @type {object} */ _picture) {} };
}
