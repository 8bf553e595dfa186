// The page's side of the worker. It is started on first need, and replaced if it dies.

import { startWorker } from "#host";
import { setDeadline } from "./deadline";

/** @typedef {typeof import("./tasks").TASKS} Tasks */
/** @typedef {(progress: any) => void} OnProgress */

/** A worker that the browser has killed sends no event, so silence this long counts as death. */
const SILENCE_MILLIS = 20_000;

/** @type {Worker | undefined} */
let worker;
let lastId = 0;
let callOffWatch = () => {};
/** @type {Map<number, { resolve: (result: any) => void, reject: (fault: object) => void, onProgress?: OnProgress }>} */
const waiting = new Map();

function fail() {
  worker?.terminate();
  worker = undefined;
  for (const job of waiting.values()) job.reject({ code: "worker-failed" });
  waiting.clear();
}

function watch() {
  callOffWatch();
  if (waiting.size > 0) callOffWatch = setDeadline(fail, SILENCE_MILLIS);
}

function start() {
  const started = startWorker("worker");
  started.onerror = (event) => {
    event.preventDefault();
    fail();
  };
  started.onmessage = ({ data }) => {
    const job = waiting.get(data.id);
    if (data.fatal) fail();
    else if (data.progress) job?.onProgress?.(data.progress);
    else {
      waiting.delete(data.id);
      if (data.fault) job?.reject(data.fault);
      else job?.resolve(data.result);
    }
    watch();
  };
  return started;
}

/** Starts the worker ahead of a first request that is likely to come. */
export function prepare() {
  if (lastId === 0) worker ??= start();
}

/**
 * Asks the worker to do something. Once `signal` aborts, the promise never settles, so that no
 * caller has to guard against a late answer.
 * @template {keyof Tasks} Task
 * @param {Task} task
 * @param {Parameters<Tasks[Task]>[0]} request
 * @param {AbortSignal} signal
 * @param {(progress: Task extends "shorten" ? import("./shorten").Finding : import("#solver").Progress) => void} [onProgress]
 * @returns {Promise<Awaited<ReturnType<Tasks[Task]>>>}
 */
export function ask(task, request, signal, onProgress) {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return;
    const id = ++lastId;
    worker ??= start();
    waiting.set(id, { resolve, reject, onProgress });
    worker.postMessage({ id, task, request });
    watch();
    signal.addEventListener("abort", () => {
      if (waiting.delete(id)) worker?.postMessage({ id });
      watch();
    });
  });
}
