// Building elements. Strings only ever become text nodes, so nothing from a user is parsed as HTML.

export type Child = Node | string | number | null | undefined | false;
export type Attributes = Record<string, unknown>;

/** Sets attributes. `onclick` and the like become listeners, and `--name` a custom property. */
export function assign<E extends HTMLElement | SVGElement>(element: E, attributes: Attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value as EventListener);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value === undefined || value === null || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else {
      const text = value === true && !name.startsWith("aria-") ? "" : String(value);
      // Even an unchanged value would have the browser work out styles again.
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
  return element;
}

/** Replaces an element's children. */
export function fill<E extends Element>(element: E, ...children: (Child | Child[])[]) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
) {
  return fill(assign(document.createElement(tag), attributes), ...children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
) {
  return fill(assign(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/** Writes text only when it differs, so that a live region does not repeat itself. */
export function setText(element: Element, text: string) {
  if (element.textContent !== text) element.textContent = text;
}

/** Wraps a function so that it only runs when its arguments have changed. */
export function memo<Arguments extends unknown[], Result>(
  compute: (...values: Arguments) => Result,
): (...values: Arguments) => Result {
  let last: { values: Arguments; result: Result } | undefined;
  return (...values) => {
    if (!last?.values.every((value, index) => value === values[index])) {
      // Noted first, since `compute` may cause another call with the same values.
      const call = { values, result: undefined as Result };
      last = call;
      call.result = compute(...values);
    }
    return (last as { result: Result }).result;
  };
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Settles a moment after the next frame, for work that must not hold up the board. */
export const afterMoment = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 150)));

/**
 * For a canvas, which must be painted again when the colours change or it goes to a printer.
 * @returns Stops watching.
 */
export function watchMedium(repaint: () => void): () => void {
  const queries = ["(prefers-color-scheme: dark)", "print"].map((query) => matchMedia(query));
  for (const query of queries) query.addEventListener("change", repaint);
  return () => {
    for (const query of queries) query.removeEventListener("change", repaint);
  };
}
