// The page's side of the worker. It is started on first need, and replaced if it dies.

import { startWorker } from "#host";
import type { Progress } from "#solver";
import { setDeadline } from "./deadline";
import type { Finding } from "./shorten";
import type { TASKS } from "./tasks";

type Tasks = typeof TASKS;

/** What a task reports while it runs. */
export type ProgressOf<Task extends keyof Tasks> = Task extends "shorten" ? Finding : Progress;

export type ResultOf<Task extends keyof Tasks> = Awaited<ReturnType<Tasks[Task]>>;

/** The model is given this as an argument, so that its tests can put another in its place. */
export type Ask = typeof ask;

interface Job {
  resolve(result: unknown): void;
  reject(fault: object): void;
  onProgress?(progress: unknown): void;
}

/** A worker that the browser has killed sends no event, so silence this long counts as death. */
const SILENCE_MILLIS = 20_000;

let worker: Worker | undefined;
let lastId = 0;
let callOffWatch = () => {};
const waiting = new Map<number, Job>();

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
 */
export function ask<Task extends keyof Tasks>(
  task: Task,
  request: Parameters<Tasks[Task]>[0],
  signal?: AbortSignal,
  onProgress?: (progress: ProgressOf<Task>) => void,
): Promise<ResultOf<Task>> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return;
    const id = ++lastId;
    worker ??= start();
    waiting.set(id, { resolve, reject, onProgress });
    worker.postMessage({ id, task, request });
    watch();
    signal?.addEventListener("abort", () => {
      if (waiting.delete(id)) worker?.postMessage({ id });
      watch();
    });
  });
}
