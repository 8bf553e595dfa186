// The Rules disclosure: the conventions in which courses differ.

import { readLink } from "#rules";
import { NARROW_BEAM, profileOf } from "../../trace/algorithms";
import { tiesInEffect } from "../../trace/pseudocode";
import { h, memo, setText } from "../../ui/dom";
import { button, errorSlot, labelled, select, VERBATIM } from "../../ui/widgets";

/** @import { Algorithm, Link, Rule } from "#rules" */
/** @import { State } from "../../model/store" */
/** @typedef {{ node: HTMLElement, show: (value: any) => void }} Control */

/** @type {Pick<Link, Rule>} */
const UNSET = {
  goalTest: null,
  duplicates: null,
  ties: null,
  countUndo: false,
  depthLimit: null,
  weight: null,
  width: null,
};
export const RULES = /** @type {Rule[]} */ (Object.keys(UNSET));

const USUAL_ORDER = "udlr";

/** @type {(letters: string) => string[]} */
const orders = (letters) =>
  letters ? [...letters].flatMap((first) => orders(letters.replace(first, "")).map((rest) => first + rest)) : [""];

/** @param {State} state */
export const changedRules = (state) => RULES.filter((rule) => state[rule] !== UNSET[rule]);

/** @param {import("../../app/main").App} app */
export function createRules({ t, store }) {
  const words = t.rules;
  /** @param {Partial<Link>} rules */
  const change = (rules) => store.set({ ...rules, step: 0 });

  /** @param {"goalTest" | "duplicates" | "ties"} rule */
  function choice(rule) {
    const field = select({ "": words.usual, ...words.values[rule] }, (value) => change({ [rule]: value || null }));
    return {
      node: labelled(words.names[rule], field),
      /** @param {string | null} value */
      show(value) {
        field.value = value ?? "";
      },
      /** @param {string | undefined} value */
      nameDefault(value) {
        const label = /** @type {Record<string, string>} */ (words.values[rule])[value ?? ""];
        setText(field.options[0], label ? words.usualIs(label) : words.usual);
      },
    };
  }

  /**
   * The link's reader says what a number may be, so that whatever is typed here can be shared.
   * @param {"depthLimit" | "weight" | "width"} rule
   * @param {string} key
   * @param {string} placeholder
   */
  function number(rule, key, placeholder) {
    const field = h("input", { type: "text", inputmode: "decimal", placeholder, ...VERBATIM });
    const error = errorSlot(field);
    /** The value typed, or `undefined` if it is not allowed. */
    function read() {
      const text = field.value.normalize("NFKC").trim();
      const value = readLink(`#${key}=${text}`).link[rule];
      return text === "" || (value !== null && Number(value) === Number(text)) ? value : undefined;
    }
    // Taken as it is typed: waiting for the field to be left would swallow the click that leaves it.
    field.addEventListener("input", () => {
      const value = read();
      if (value === undefined) return;
      error.show("");
      if (value !== store.state[rule]) change({ [rule]: value });
    });
    field.addEventListener("change", () => error.show(read() === undefined ? words.refusals[rule] : ""));
    /** @param {string | number | null} value */
    const write = (value) => {
      if (read() !== value) field.value = String(value ?? "");
      error.show("");
    };
    return { node: h("div", {}, labelled(words.names[rule], field), error.node), show: memo(write), write };
  }

  const order = select(Object.fromEntries(orders(USUAL_ORDER).map((letters) => [letters, letters])), (chosen) =>
    change({ order: chosen }),
  );
  const undo = h("input", { type: "checkbox", onchange: () => change({ countUndo: undo.checked }) });
  const controls = {
    goalTest: choice("goalTest"),
    duplicates: choice("duplicates"),
    ties: choice("ties"),
    depthLimit: number("depthLimit", "depth-limit", words.noLimit),
    weight: number("weight", "weight", "1"),
    width: number("width", "width", String(NARROW_BEAM)),
    countUndo: {
      node: h("label", { class: "check" }, undo, words.names.countUndo),
      /** @param {boolean} value */
      show(value) {
        // A search that drops nothing makes the undoing move like any other.
        undo.disabled = store.state.duplicates === "none" && !controls.duplicates.node.hidden;
        undo.checked = value || undo.disabled;
      },
    },
  };
  const reset = button(
    words.reset,
    () => {
      for (const field of [controls.depthLimit, controls.weight, controls.width]) field.write(null);
      change({ ...UNSET, order: USUAL_ORDER });
    },
    { class: "quiet" },
  );
  const [count, remark] = [h("span", { class: "count" }), h("p", { class: "muted" })];
  const panel = h(
    "div",
    {},
    labelled(t.order, order),
    Object.values(controls).map(({ node }) => node),
    reset,
    remark,
  );

  return {
    node: h("details", { class: "rules" }, h("summary", {}, words.title, count), panel),
    /**
     * @param {State} state
     * @param {Algorithm} [algorithm] Without one, the rules are for every algorithm that can use them.
     */
    update(state, algorithm) {
      const profile = algorithm && profileOf(algorithm);
      const isUsed = (/** @type {Rule} */ rule) => profile?.rules.includes(rule) ?? true;
      for (const rule of RULES) {
        /** @type {Control} */
        const control = controls[rule];
        control.node.hidden = !isUsed(rule);
        control.show(state[rule]);
      }
      controls.goalTest.nameDefault(profile?.goalTest);
      controls.duplicates.nameDefault(profile?.duplicates);
      controls.ties.nameDefault(profile && tiesInEffect(profile.ties, profile));

      const changed = changedRules(state);
      const unused = changed.filter((rule) => !isUsed(rule)).map((rule) => words.names[rule]);
      const inEffect = changed.length - unused.length + Number(state.order !== USUAL_ORDER);
      setText(count, inEffect ? ` (${inEffect})` : "");
      order.value = state.order;
      setText(remark, !algorithm ? words.forAll : unused.length > 0 ? words.unused(unused) : words.fewer);
    },
  };
}
