// Runs tasks one at a time, so that each has the memory limit and the clock to itself.

import initMarking from "#marking";
import init from "#solver";
import { MARKING_TASKS, TASKS, URGENT_TASKS } from "./tasks";

const PROGRESS_MILLIS = 80;

const jobs: Map<number, AbortController> = new Map();
const loaded = init().catch((error) => postMessage({ fatal: String(error) }));
let queue: Promise<unknown> = loaded;

async function run(
  { id, task, request }: { id: number; task: keyof typeof TASKS; request: never },
  signal: AbortSignal,
) {
  let reported = 0;
  const onProgress = (progress: object) => {
    if (performance.now() - reported < PROGRESS_MILLIS) return;
    reported = performance.now();
    postMessage({ id, progress });
  };
  try {
    if (task in MARKING_TASKS) await initMarking();
    signal.throwIfAborted();
    const result = await TASKS[task](request, { signal, onProgress });
    const transfer = Object.values(typeof result !== "object" || ArrayBuffer.isView(result) ? [result] : result).filter(
      ArrayBuffer.isView,
    );
    postMessage({ id, result }, { transfer: transfer.map((view) => view.buffer) });
  } catch (error) {
    // Anything but bad input may be a trap, after which the module cannot be trusted.
    const { fault } = Object(error);
    if (!signal.aborted) postMessage(fault ? { id, fault } : { fatal: String(error) });
  } finally {
    jobs.delete(id);
  }
}

addEventListener("message", ({ data }) => {
  if (!data.task) {
    jobs.get(data.id)?.abort();
    return;
  }
  const controller = new AbortController();
  jobs.set(data.id, controller);
  const start = () => run(data, controller.signal);
  if (data.task in URGENT_TASKS) loaded.then(start);
  else queue = queue.then(start);
});
