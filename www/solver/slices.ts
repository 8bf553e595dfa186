import { type Progress, Search, type SolveOptions } from "#solver";
import type { Recording } from "../trace/replay";

export type Control<News = Progress> = { signal: AbortSignal; onProgress?: (progress: News) => void };

/** Lets waiting messages and input in. A timer would do, but is held back by 4 ms or more. */
export function giveWay() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Runs a search in short slices, so that it can report progress and be cancelled. */
export async function searchInSlices(
  board: string,
  options: SolveOptions,
  { signal, onProgress, nodes, answerOnly = false }: Control & { nodes?: number; answerOnly?: boolean },
): Promise<Recording> {
  const search = new Search(board, options, nodes, answerOnly);
  try {
    for (;;) {
      const trace = search.runFor(10);
      const progress = search.progress();
      if (trace) {
        const plan = search.plan();
        const isTuned = search.isTuned();
        const branching = search.branching();
        return { ...trace, plan, proved: progress.lowerBound, isTuned, branching };
      }
      onProgress?.(progress);
      await giveWay();
      signal.throwIfAborted();
    }
  } finally {
    search.free();
  }
}
