// What goes on paper in place of the page.

import "./print.css";
import { assign, h } from "../ui/dom";

/** The last has the say. */
let printers: (() => Element[] | undefined)[] = [];

let printout: HTMLElement | undefined;

function layOut() {
  printout?.remove();
  const parts = printers.at(-1)?.();
  printout = parts && h("div", { class: "printout on-paper" }, parts);
  if (printout) document.body.append(printout);
  assign(document.documentElement, { "data-printout": Boolean(printout) });
}

addEventListener("beforeprint", layOut);

/**
 * @param draw Without anything, the page is printed as it is.
 * @returns Withdraws it. A phone prints at leisure, so `afterprint` would be too soon.
 */
export function printInstead(draw: () => Element[] | undefined): () => void {
  printers.push(draw);
  return () => {
    printers = printers.filter((other) => other !== draw);
    printout?.remove();
    assign(document.documentElement, { "data-printout": false });
  };
}
