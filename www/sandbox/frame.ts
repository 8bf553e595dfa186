// The script of sandbox.html. The build puts it inline, so that the frame need load nothing.

/** The worker's whole program. It is turned into text, so it must not use anything outside itself. */
function work() {
  let port: MessagePort;
  let board: number[] = [];
  const fail = (code: string, text?: string, line?: number) =>
    port.postMessage({ code, text, line, board: board.join(" ") });
  // A line for each of 181,440 boards would look like a loop that never ends.
  const { log } = console;
  let linesLeft = 100;
  console.log = (...values) => linesLeft-- > 0 && log(...values);
  // Errors are left uncaught, since only this event gives their line in every browser.
  addEventListener("error", (event) => {
    event.preventDefault();
    fail(board.length > 0 ? "threw" : "syntax", String(event.error ?? event.message), event.lineno);
  });

  function tryOnAll(
    heuristic: unknown,
    { cells, goal, columns }: { cells: Uint8Array; goal: number[]; columns: number },
  ) {
    if (typeof heuristic !== "function") return fail("missing");
    const values = new Float64Array(cells.length / goal.length);
    for (let index = 0; index < values.length; index++) {
      board = Array.from(cells.subarray(index * goal.length, (index + 1) * goal.length));
      const value = heuristic(board.slice(), goal.slice(), columns);
      if (!Number.isFinite(value)) {
        const isData = typeof value === "string" || Array.isArray(value) || value?.constructor === Object;
        return fail("notANumber", isData ? JSON.stringify(value) : `${value}${typeof value === "bigint" ? "n" : ""}`);
      }
      values[index] = value;
    }
    return port.postMessage(values);
  }

  addEventListener("message", ({ data, ports }) => {
    [port] = ports;
    Object.assign(self, { eightTries: (heuristic: unknown) => tryOnAll(heuristic, data) });
    // A timer runs text as a script of its own. `new Function` would close its brackets, and in
    // WebKit `eval` loses its lines.
    setTimeout(`${data.code}\n;eightTries(typeof heuristic === "function" && heuristic)`);
  });
}

addEventListener("message", ({ source, origin, data, ports: [port] }) => {
  if (source !== parent || origin !== self.origin) return;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(`(${work})()`)}`);
  worker.postMessage(data, [port]);
});
