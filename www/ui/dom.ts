// Building elements. Strings only ever become text nodes, so nothing from a user is parsed as HTML.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, unknown>} Attributes */

/**
 * Sets attributes. `onclick` and the like become listeners, and `--name` a custom property.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function assign(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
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

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(assign(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(assign(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/**
 * Writes text only when it differs, so that a live region does not repeat itself.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Wraps a function so that it only runs when its arguments have changed.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...values: Arguments) => Result} compute
 * @returns {(...values: Arguments) => Result}
 */
export function memo(compute) {
  /** @type {{ values: Arguments, result: Result } | undefined} */
  let last;
  return (...values) => {
    if (!last?.values.every((value, index) => value === values[index])) {
      // Noted first, since `compute` may cause another call with the same values.
      const call = { values, result: /** @type {Result} */ (undefined) };
      last = call;
      call.result = compute(...values);
    }
    return /** @type {{ result: Result }} */ (last).result;
  };
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Settles a moment after the next frame, for work that must not hold up the board. */
export const afterMoment = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 150)));

/**
 * For a canvas, which must be painted again when the colours change or it goes to a printer.
 * @param {() => void} repaint
 * @returns {() => void} Stops watching.
 */
export function watchMedium(repaint) {
  const queries = ["(prefers-color-scheme: dark)", "print"].map((query) => matchMedia(query));
  for (const query of queries) query.addEventListener("change", repaint);
  return () => {
    for (const query of queries) query.removeEventListener("change", repaint);
  };
}
