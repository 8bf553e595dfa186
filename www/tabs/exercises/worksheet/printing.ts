// A browser may print the page's address at the foot of each sheet, and that address leads to the key.
// Where a browser lets a style sheet take the margins for itself, `paper.css` does that too.

import { useLayoutEffect } from "preact/hooks";

/** The whole address, while it is hidden. */
let hidden = "";

function hide() {
  if (hidden || document.documentElement.dataset.sheet !== "sheet") return;
  hidden = location.href;
  history.replaceState(history.state, "", location.href.split("#")[0]);
}

function restore() {
  if (hidden && !location.hash) history.replaceState(history.state, "", hidden);
  hidden = "";
}

addEventListener("beforeprint", hide);
addEventListener("afterprint", restore);

/** Has the browser print only the paper, and keeps the link's keys off the students' pages. */
export function usePrintedSide(side: "sheet" | "key" | undefined) {
  useLayoutEffect(() => {
    if (!side) return;
    document.documentElement.dataset.sheet = side;
    return () => document.documentElement.removeAttribute("data-sheet");
  }, [side]);
}

/** Some browsers note the address before they say that they will print, so it is hidden first. */
export function printPaper() {
  hide();
  print();
  restore();
}
