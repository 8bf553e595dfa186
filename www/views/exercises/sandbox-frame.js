// The script of sandbox.html. The build puts it inline, so that the frame need load nothing.

/**
 * What the worker runs beside the student's code. It is turned into text, so it must not use
 * anything outside itself.
 * @param {() => unknown} find Gives whatever the student has named `heuristic`.
 */
function work(find) {
  const say = postMessage.bind(self);
  /** @type {number[]} */
  let board = [];
  /** @type {(code: string, text?: string, line?: number) => void} */
  const fail = (code, text, line) => say({ code, text, line, board: board.join(" ") });
  // Errors are left uncaught, since only this event gives their line in every browser.
  addEventListener("error", (event) => {
    event.preventDefault();
    fail(board.length > 0 ? "threw" : "syntax", String(event.error ?? event.message), event.lineno);
  });
  addEventListener("message", ({ data: { cells, goal, columns } }) => {
    const heuristic = find();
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
    return say(values);
  });
}

addEventListener("message", ({ source, origin, data: { code, ...boards }, ports: [port] }) => {
  if (source !== parent || origin !== self.origin) return;
  // Ours is one line with no end and theirs comes last, so errors have their own lines and causes.
  const program = `(${work})(() => typeof heuristic === "function" && heuristic);${code}`;
  const worker = new Worker(`data:text/javascript;charset=utf-8,${encodeURIComponent(program)}`);
  worker.onmessage = ({ data }) => port.postMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    port.postMessage({ code: "syntax", text: event.message?.replace(/^Uncaught /, ""), line: event.lineno });
  };
  worker.postMessage(boards);
});
