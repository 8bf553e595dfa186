// Draws the page's own pictures out of sight, at a fixed size and in the light colours, so that a
// saved figure does not depend on the window or the theme.

import "./print.css";
import { type ComponentChildren, render, type VNode } from "preact";
import type { Words } from "../locales";
import { Context } from "../ui";
import { viewBoxOf } from "../ui/chart";
import { assign, h } from "../ui/dom";

/** The size of a chart's type in a saved figure, in pixels. */
export const EM = 13;

const SHAPE_STYLES = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linejoin", "opacity"];
const TEXT_STYLES = ["fill", "font-size", "font-weight", "text-anchor"];

/** Puts an element in the document while `take` runs, so that the style sheet applies to it. */
export function whileLaidOut<Result>(subject: Element, take: () => Result) {
  const box = h("div", { class: "offscreen on-paper" }, subject);
  document.body.append(box);
  try {
    return take();
  } finally {
    box.remove();
  }
}

/** The light theme's value of a colour token, such as `start-soft`. */
export function toneOf(name: string) {
  const probe = h("i");
  return whileLaidOut(probe, () => getComputedStyle(probe).getPropertyValue(`--${name}`));
}

/** Writes into a picture the looks that the style sheet gives it, so that it can stand alone. */
export function develop(picture: SVGSVGElement) {
  const parts = [...picture.querySelectorAll("path, rect, circle, text")];
  const looks = whileLaidOut(picture, () =>
    parts.map((part) => {
      const style = getComputedStyle(part);
      return (part.matches("text") ? TEXT_STYLES : SHAPE_STYLES).map((name) => [name, style.getPropertyValue(name)]);
    }),
  );
  for (const [index, part] of parts.entries()) assign(part, Object.fromEntries(looks[index]));
  for (const part of [picture, ...picture.querySelectorAll("[class]")]) part.removeAttribute("class");
  return picture;
}

/** The room that a saved chart is drawn in. */
export const CHART_ROOM = { width: 860, height: 420, em: EM };

/** Draws the marks of one of the page's charts, as a picture that needs no style sheet. */
export function drawChart(t: Words, size: { width: number; height: number }, marks: ComponentChildren) {
  const chart = (
    <svg class="chart" viewBox={viewBoxOf(size)} aria-hidden="true">
      {marks}
    </svg>
  );
  return develop(toElement(t, chart));
}

/** Draws a component once, as an element that is no longer tied to it. Of the context, it has only the words. */
export function toElement(t: Words, picture: VNode) {
  const root = document.createElement("div");
  render(<Context.Provider value={{ t }}>{picture}</Context.Provider>, root);
  const element = root.firstElementChild?.cloneNode(true) as SVGSVGElement;
  render(null, root);
  return element;
}
