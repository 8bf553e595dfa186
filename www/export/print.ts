// What goes on paper in place of the page.

import { assign, h } from "../ui/dom";

/** @type {(() => Element[] | undefined)[]} The last has the say. */
let printers = [];

/** @type {HTMLElement | undefined} */
let printout;

function layOut() {
  printout?.remove();
  const parts = printers.at(-1)?.();
  printout = parts && h("div", { class: "printout on-paper" }, parts);
  if (printout) document.body.append(printout);
  assign(document.documentElement, { "data-printout": Boolean(printout) });
}

addEventListener("beforeprint", layOut);

/**
 * @param {() => Element[] | undefined} draw Without anything, the page is printed as it is.
 * @returns {() => void} Withdraws it. A phone prints at leisure, so `afterprint` would be too soon.
 */
export function printInstead(draw) {
  printers.push(draw);
  return () => {
    printers = printers.filter((other) => other !== draw);
    printout?.remove();
    assign(document.documentElement, { "data-printout": false });
  };
}
