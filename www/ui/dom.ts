// Builds elements by hand, for the tile grid and for pictures that are saved as files. Views are components.
// Strings only ever become text nodes, so nothing from a user is parsed as HTML.

type Child = Node | string | number | null | undefined | false;
type Attributes = Record<string, unknown>;

/** Sets attributes, and removes any whose value is missing or `false`. An `aria-` attribute spells out its `false`. */
export function assign<E extends Element>(element: E, attributes: Attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
    if (isFlag) element.toggleAttribute(name, value);
    else if (value === undefined || value === null) element.removeAttribute(name);
    // Setting even an unchanged value would have the browser work out styles again.
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
}

function fill<E extends Element>(element: E, children: (Child | Child[])[]) {
  const present = children.flat().filter((child) => child || child === 0);
  element.append(...present.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
) {
  return fill(assign(document.createElement(tag), attributes), children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
) {
  return fill(assign(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);
}
