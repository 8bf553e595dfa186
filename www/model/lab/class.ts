// The marking of a class's files, one after another.

import { signal } from "@preact/signals";
import { type Refusal, readProgram } from "./files";
import type { Marks, Submission, Task } from "./marking";

export const MOST_FILES = 500;

export interface Row {
  name: string;
  outcome: Marks | Refusal;
}

type Mark = (submission: Submission, signal: AbortSignal) => Promise<Marks>;

/** It holds its own task and goal, so its marks stay true whatever else the page shows. */
export class ClassMarking {
  readonly files: File[];
  /** The files that have been marked, in order. */
  readonly rows = signal<Row[]>([]);
  readonly isRunning = signal(false);
  /** Why the marking could not go on. That is never the fault of a file. */
  readonly fault = signal<unknown>(undefined);
  #controller = new AbortController();

  constructor(
    readonly task: Task,
    readonly goal: string,
    files: File[],
    private mark: Mark,
  ) {
    this.files = files.toSorted((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  }

  /** Marks the files that have no row yet. */
  async run() {
    if (this.isRunning.value) return;
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.isRunning.value = true;
    this.fault.value = undefined;
    try {
      for (const file of this.files.slice(this.rows.value.length)) {
        const outcome = await this.#markFile(file, signal);
        if (signal.aborted) return;
        this.rows.value = [...this.rows.value, { name: file.name, outcome }];
      }
    } catch (fault) {
      if (signal.aborted) return;
      this.fault.value = fault;
    }
    this.isRunning.value = false;
  }

  async #markFile(file: File, signal: AbortSignal) {
    const program = await readProgram(file);
    return typeof program === "string" ? program : this.mark({ ...program, task: this.task, goal: this.goal }, signal);
  }

  /** The rows so far stay. */
  cancel() {
    this.#controller.abort();
    this.isRunning.value = false;
  }
}
