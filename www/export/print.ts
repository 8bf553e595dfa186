// What goes on paper in place of the page.

import "./print.css";
import { h } from "../ui/dom";

/** The last of these decides what is printed. */
let printers: (() => Element[] | undefined)[] = [];

let printout: HTMLElement | undefined;

function show(parts: Element[] | undefined) {
  printout?.remove();
  printout = parts && h("div", { class: "printout on-paper" }, parts);
  if (printout) document.body.append(printout);
  document.documentElement.toggleAttribute("data-printout", Boolean(printout));
}

addEventListener("beforeprint", () => {
  // If the figure cannot be drawn, the page is printed, and not a blank sheet or the last figure.
  show(undefined);
  show(printers.at(-1)?.());
});

/**
 * Has the browser's Print give what `draw` gives. If that is nothing, the page is printed as it is.
 * @returns A function that ends this. A phone prints at leisure, so `afterprint` would be too soon.
 */
export function printInstead(draw: () => Element[] | undefined): () => void {
  printers.push(draw);
  return () => {
    printers = printers.filter((other) => other !== draw);
    show(undefined);
  };
}
