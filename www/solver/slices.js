import { Search } from "#solver";

/** @import { Progress, SolveOptions, Trace } from "#solver" */

/** Lets waiting messages and input in. A timer would do, but is held back by 4 ms or more. */
function giveWay() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Runs a search in short slices, so that it can report progress and be cancelled.
 * @param {string} board
 * @param {SolveOptions} options
 * @param {{ signal: AbortSignal, nodes?: number, onProgress?: (progress: Progress) => void }} control
 * @returns {Promise<Trace>}
 */
export async function searchInSlices(board, options, { signal, nodes, onProgress }) {
  const search = new Search(board, options, nodes);
  try {
    for (;;) {
      const trace = search.runFor(10);
      if (trace) return trace;
      onProgress?.(search.progress());
      await giveWay();
      signal.throwIfAborted();
    }
  } finally {
    search.free();
  }
}
