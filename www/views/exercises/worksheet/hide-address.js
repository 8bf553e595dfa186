// A browser may print the page's address at the foot of each sheet, and that address leads to the key.

/**
 * Takes the link's keys out of the address for as long as a secret page is being printed.
 * @param {() => boolean} isSecret
 * @returns {() => void} Stops doing so.
 */
export function hideAddressInPrint(isSecret) {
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
  return () => listening.abort();
}
