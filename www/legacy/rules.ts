// The Rules disclosure: the conventions in which courses differ.

import type { Algorithm, Rule } from "#rules";
import type { Link } from "../model/link";
import { readNumber } from "../model/link";
import type { State } from "../model/store";
import { NARROW_BEAM, profileOf } from "../trace/algorithms";
import { tiesInEffect } from "../trace/pseudocode";
import type { App } from "./adapter";
import { h, memo, setText } from "./dom";
import { button, errorSlot, labelled, select, VERBATIM } from "./widgets";

export type Control = { node: HTMLElement; show: (value: any) => void };

const UNSET: Pick<Link, Rule> = {
  goalTest: null,
  duplicates: null,
  ties: null,
  countUndo: false,
  depthLimit: null,
  weight: null,
  width: null,
};
export const RULES = Object.keys(UNSET) as Rule[];

const USUAL_ORDER = "udlr";

const orders = (letters: string): string[] =>
  letters ? [...letters].flatMap((first) => orders(letters.replace(first, "")).map((rest) => first + rest)) : [""];

export const changedRules = (state: State) => RULES.filter((rule) => state[rule] !== UNSET[rule]);

export function createRules({ t, store }: App) {
  const words = t.rules;
  const change = (rules: Partial<Link>) => store.set({ ...rules, step: 0 });

  function choice(rule: "goalTest" | "duplicates" | "ties") {
    const field = select({ "": words.usual, ...words.values[rule] }, (value) => change({ [rule]: value || null }));
    return {
      node: labelled(words.names[rule], field),
      show(value: string | null) {
        field.value = value ?? "";
      },
      nameDefault(value: string | undefined) {
        const label = (words.values[rule] as Record<string, string>)[value ?? ""];
        setText(field.options[0], label ? words.usualIs(label) : words.usual);
      },
    };
  }

  /** The link's reader says what a number may be, so that whatever is typed here can be shared. */
  function number(rule: "depthLimit" | "weight" | "width", _key: string, placeholder: string) {
    const field = h("input", { type: "text", inputmode: "decimal", placeholder, ...VERBATIM });
    const error = errorSlot(field);
    /** The value typed, or `undefined` if it is not allowed. */
    function read() {
      const text = field.value.normalize("NFKC").trim();
      return text === "" ? null : readNumber(rule, text);
    }
    // Taken as it is typed: waiting for the field to be left would swallow the click that leaves it.
    field.addEventListener("input", () => {
      const value = read();
      if (value === undefined) return;
      error.show("");
      if (value !== store.state[rule]) change({ [rule]: value });
    });
    field.addEventListener("change", () => error.show(read() === undefined ? words.refusals[rule] : ""));
    const write = (value: string | number | null) => {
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
      show(value: boolean) {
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
    /** @param algorithm Without one, the rules are for every algorithm that can use them. */
    update(state: State, algorithm?: Algorithm) {
      const profile = algorithm && profileOf(algorithm);
      const isUsed = (rule: Rule) => profile?.rules.includes(rule) ?? true;
      for (const rule of RULES) {
        const control: Control = controls[rule];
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
