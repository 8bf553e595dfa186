// The script of sandbox.html. The build puts it inline, so that the frame need load nothing.

/** The worker's whole program. It is turned into text, so it must not use anything outside itself. */
function work() {
  addEventListener("message", ({ data: { code, cells, goal, columns }, ports: [port] }) => {
    /** @type {number[]} */
    let board = [];
    const fail = (/** @type {string} */ kind, /** @type {unknown} */ text) =>
      port.postMessage({ code: kind, text: String(text), board: board.join(" ") });
    let heuristic;
    try {
      heuristic = new Function(`${code}\n;return typeof heuristic === "function" ? heuristic : undefined`)();
    } catch (error) {
      return fail("code-syntax", error);
    }
    if (typeof heuristic !== "function") return fail("code-missing", "");
    const values = new Float64Array(cells.length / goal.length);
    try {
      for (let index = 0; index < values.length; index++) {
        board = Array.from(cells.subarray(index * goal.length, (index + 1) * goal.length));
        const value = heuristic(board.slice(), goal.slice(), columns);
        if (!Number.isFinite(value))
          return fail("code-not-a-number", typeof value === "string" ? JSON.stringify(value) : value);
        values[index] = value;
      }
    } catch (error) {
      return fail("code-threw", error);
    }
    return port.postMessage(values);
  });
}

addEventListener("message", ({ source, origin, data, ports: [port] }) => {
  if (source !== parent || origin !== location.origin) return;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(`(${work})()`)}`);
  worker.postMessage(data, [port]);
});
