// A browser may print the page's address at the foot of each sheet, and that address leads to the key.
// Where a browser lets a style sheet take the margins for itself, `paper.css` does that too.

/** Takes the link's keys out of the address for as long as a secret page is being printed. */
export function hideAddressInPrint(isSecret: () => boolean) {
  const listening = new AbortController();
  let hidden = "";

  function hide() {
    if (hidden || !isSecret()) return;
    hidden = location.href;
    history.replaceState(history.state, "", location.href.split("#")[0]);
  }

  function restore() {
    if (hidden && !location.hash) history.replaceState(history.state, "", hidden);
    hidden = "";
  }

  addEventListener("beforeprint", hide, { signal: listening.signal });
  addEventListener("afterprint", restore, { signal: listening.signal });
  return {
    /** @param print Some browsers note the address before they say that they will print. */
    during(print: () => void) {
      hide();
      print();
      restore();
    },
    stop: () => listening.abort(),
  };
}
