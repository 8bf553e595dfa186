// Builds elements by hand, for the tile grid and for pictures that are saved as files. Views are components.
// Strings only ever become text nodes, so nothing from a user is parsed as HTML.

type Child = Node | string | number | null | undefined | false;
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
