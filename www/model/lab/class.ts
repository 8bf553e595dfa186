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

/** Two students' files may have one name, so the name alone does not tell them apart. */
const isSame = (one: File, other: File) =>
  one.name === other.name && one.size === other.size && one.lastModified === other.lastModified;

/** It holds its own task and goal, so its marks stay true whatever else the page shows. */
export class ClassMarking {
  readonly files = signal<File[]>([]);
  /** The marks of the first files, in their order. */
  readonly rows = signal<Row[]>([]);
  readonly isRunning = signal(false);
  /** Why the marking could not go on. That is never the fault of a file. */
  readonly fault = signal<unknown>(undefined);
  /** How many rows there were when they were last saved. */
  savedRows = 0;
  #controller = new AbortController();

  constructor(
    readonly task: Task,
    readonly goal: string,
    private mark: Mark,
  ) {}

  /** Late files go after those that are there already. A file that is given again is passed over. */
  add(files: File[]) {
    const added = files.filter((file) => !this.files.value.some((held) => isSame(held, file)));
    added.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
    this.files.value = [...this.files.value, ...added];
  }

  get unmarked() {
    return this.files.value.slice(this.rows.value.length);
  }

  async run() {
    if (this.isRunning.value) return;
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.isRunning.value = true;
    this.fault.value = undefined;
    try {
      while (this.unmarked.length > 0) {
        const [file] = this.unmarked;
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
