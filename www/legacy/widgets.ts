// The controls that every view is built from.

import type { Attributes, Child } from "../ui/dom";
import { assign, fill, h, svg } from "../ui/dom";

const ICONS = {
  first: "M6 5v14M18 6l-8 6 8 6z",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  last: "M18 5v14M6 6l8 6-8 6z",
  layerBack: "M12 6l-6 6 6 6M19 6l-6 6 6 6",
  layerForward: "M12 6l6 6-6 6M5 6l6 6-6 6",
  up: "M6 15l6-7 6 7",
  down: "M6 9l6 7 6-7",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-2",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h2",
  again: "M5 4v5h5M5.5 9A7.5 7.5 0 1 1 4.7 13.5",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  follow: "M12 2v4M12 18v4M2 12h4M18 12h4M12 6a6 6 0 100 12 6 6 0 000-12z",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  close: "M6 6l12 12M18 6L6 18",
};

/** For a field of boards, moves or code, which a phone's keyboard must not improve. */
export const VERBATIM = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", autocomplete: "off" };

export function onEnter(field: HTMLElement, action: () => unknown) {
  field.addEventListener("keydown", (event) => {
    // In Safari, only its key code gives away the Enter that ends a run of Chinese input.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    action();
  });
}

export function button(label: Child | Child[], action: (event: MouseEvent) => unknown, attributes: Attributes = {}) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", (event) => element.getAttribute("aria-disabled") !== "true" && action(event));
  return element;
}

export function iconButton(icon: keyof typeof ICONS, name: string, action: () => unknown, attributes: Attributes = {}) {
  const picture = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[icon] }));
  return button(picture, action, { class: "icon", "aria-label": name, title: name, ...attributes });
}

/** Disables a button for a reason, or enables it. It keeps the focus, and so can give its reason. */
export function block(element: HTMLButtonElement, reason: string | false) {
  assign(element, { "aria-disabled": reason ? true : null, title: reason || element.getAttribute("aria-label") });
}

export function select<Value extends string>(
  labels: Partial<Record<Value, string>>,
  choose: (value: Value) => unknown,
  attributes: Attributes = {},
) {
  const options = Object.entries(labels).map(([value, label]) => h("option", { value }, String(label)));
  const element = h("select", attributes, options);
  element.addEventListener("change", () => choose(element.value as Value));
  return element;
}

/**
 * Selects a value. One that is not among the options gets an option for as long as it is selected,
 * since iOS would list a hidden one.
 * @param label For that option.
 */
export function showChoice(element: HTMLSelectElement, value: string, label: string) {
  const extra = [...element.options].find((option) => option.disabled);
  if (extra?.value !== value) extra?.remove();
  const isListed = [...element.options].some((option) => option.value === value);
  if (!isListed) element.append(h("option", { value, disabled: true }, label));
  element.value = value;
}

/** A row of buttons of which one is pressed. */
export function segments<Value extends string>(
  name: string,
  labels: Record<Value, string>,
  choose: (value: Value) => unknown,
) {
  const values = Object.keys(labels) as Value[];
  const buttons = values.map((value) => button(labels[value], () => choose(value)));
  return {
    node: h("div", { class: "segments", role: "group", "aria-label": name }, buttons),
    buttons: Object.fromEntries(values.map((value, index) => [value, buttons[index]])),
    show(chosen: string) {
      for (const [index, value] of values.entries()) assign(buttons[index], { "aria-pressed": value === chosen });
    },
  };
}

let labelCount = 0;

export function labelled(label: string, control: HTMLElement, ...extras: Child[]) {
  control.id ||= `control-${++labelCount}`;
  return h("div", { class: "labelled" }, h("label", { for: control.id }, label), control, extras);
}

/** A place for an error beside a field. The alert exists only while there is something to say. */
export function errorSlot(field?: HTMLElement) {
  const node = h("div", { class: "error-slot", id: `error-${++labelCount}` });
  field?.setAttribute("aria-describedby", node.id);
  return {
    node,
    show(message: string) {
      if (node.textContent !== message) fill(node, message && h("p", { class: "error", role: "alert" }, message));
      if (field) assign(field, { "aria-invalid": message ? true : null });
    },
  };
}

/** @returns Whether the browser allowed it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
