// Takes a student's program through the checks of its task. The solver judges what the program did.

import { type Signal, signal } from "@preact/signals";
import { play } from "#rules";
import type { Audit, Diagnosis, Flaw } from "#solver";
import { type Failure, type Language, LIMITS, type Program, type Request } from "../../sandbox/protocol";
import type { Ask, ResultOf } from "../../solver/client";
import type { RunLog } from "../../solver/programs";
import type { Link } from "../link";

export type Task = Link["task"];

export interface Submission {
  task: Task;
  language: Language;
  code: string;
  goal: string;
  /** A board of the student's own, to be tried after the checks that everyone has. */
  own?: string;
}

export type Check = ResultOf<"checks">[number];

/** One trial of a program: a search from one board, or a heuristic on all of them. */
export interface Trial {
  /** What it has printed so far. */
  output: Signal<string>;
  /** Until this is true, the trial has only its check and its output. */
  isOver: boolean;
  check?: Check;
  log?: RunLog;
  audit?: Audit;
  diagnosis?: Diagnosis;
  failure?: Failure;
}

/** A program's trials so far. They end with the first that does not pass. */
export interface Marks {
  submission: Submission;
  /** How many checks the task has. */
  checks: number;
  trials: Trial[];
}

/** A heuristic has one trial. These are its checks, each with the flaws that fail it. */
const HEURISTIC_CHECKS: Flaw["kind"][][] = [
  ["not-zero-at-goal", "always-zero"],
  ["overestimates"],
  ["inconsistent"],
  ["weak"],
];

/** `error` means that Eight could not tell, because the program failed or could not be followed. */
export function verdictOf({ diagnosis, failure }: Trial): "ok" | "wrong" | "error" {
  if (diagnosis) return diagnosis.flaw.kind === "unfollowed" ? "error" : "wrong";
  return failure ? "error" : "ok";
}

export const lastTrial = ({ trials }: Marks) => trials[trials.length - 1];

export function checksPassed(marks: Marks) {
  const passed = marks.trials.filter((trial) => trial.isOver && verdictOf(trial) === "ok").length;
  if (marks.submission.task !== "heuristic") return passed;
  const flaw = lastTrial(marks).diagnosis?.flaw;
  return flaw ? HEURISTIC_CHECKS.findIndex((kinds) => kinds.includes(flaw.kind)) : passed * marks.checks;
}

export const stepsOf = ({ expanded }: RunLog) => (expanded ? expanded.split(" ").length : 0);

/** The steps that expanded a board for a second time, or more. */
export const repeatsOf = (log: RunLog) => Math.max(0, stepsOf(log) - new Set(log.expanded.split(" ")).size);

/** What marking needs from the page. Tests give their own. */
export interface Tools {
  program: Program;
  ask: Ask;
  signal: AbortSignal;
}

class Examiner {
  readonly output = signal("");

  constructor(
    private submission: Submission,
    private tools: Tools,
  ) {}

  #call(request: Request) {
    return this.tools.program.call(request, (text) => {
      if (this.output.value.length <= LIMITS.characters) this.output.value += text;
    });
  }

  /** The program is loaded afresh for each board, so that its global variables start again. */
  async #load(needs: ("search" | "heuristic")[]) {
    const { code, goal } = this.submission;
    const cells = play(goal, "").cells.map((tile) => tile || "x");
    return (await this.#call({ job: "load", code, goal: cells.join(""), needs })).failure;
  }

  async #estimate(boards: string[], columns?: number): Promise<Float64Array | Failure> {
    const values = new Float64Array(boards.length);
    for (let first = 0; first < boards.length; first += LIMITS.batch) {
      const batch = boards.slice(first, first + LIMITS.batch);
      const reply = await this.#call({ job: "estimate", boards: batch.join(" "), columns });
      if (reply.failure) return reply.failure;
      values.set(reply.values.slice(0, batch.length), first);
    }
    return values;
  }

  async tryHeuristic(): Promise<Partial<Trial>> {
    const { ask, signal } = this.tools;
    const { goal } = this.submission;
    const { cells, columns } = play(goal, "");
    const values =
      (await this.#load(["heuristic"])) ??
      (await this.#estimate(await ask("allBoards", { goal, cells: cells.length }, signal), columns));
    if ("kind" in values) return { failure: values };
    const { diagnosis, audit } = await ask("markHeuristic", { goal, values }, signal);
    return { diagnosis: diagnosis ?? undefined, audit: audit ?? undefined };
  }

  async trySearch(search: RunLog["search"], { start, mostSteps }: Check): Promise<Partial<Trial>> {
    const { ask, signal } = this.tools;
    const unloaded = await this.#load(search === "astar" ? ["search", "heuristic"] : ["search"]);
    if (unloaded) return { failure: unloaded };
    const { failure, expanded, answer } = await this.#call({ job: "search", start, mostSteps });
    // A worker that has been ended gives no steps, and cannot be asked for anything more.
    if (failure && !expanded) return { failure };

    const log: RunLog = { search, start, goal: this.submission.goal, expanded, answer, values: new Float64Array() };
    if (search === "astar") {
      const values = await this.#estimate(await ask("boardsMet", log, signal));
      if ("kind" in values) return { failure: failure ?? values };
      log.values = values;
    }
    // A wrong step comes before whatever it led to, so it is the one that is reported.
    const { diagnosis } = await ask("markRun", log, signal);
    return diagnosis ? { log, diagnosis } : { log, failure };
  }
}

/** @param onProgress It is given the marks so far as each trial begins. */
export async function markProgram(submission: Submission, tools: Tools, onProgress?: (marks: Marks) => void) {
  const { task, goal, own } = submission;
  const checks =
    task === "heuristic" ? [undefined] : await tools.ask("checks", { search: task, goal, own }, tools.signal);
  const marks: Marks = { submission, checks: (task === "heuristic" ? HEURISTIC_CHECKS : checks).length, trials: [] };
  for (const check of checks) {
    const examiner = new Examiner(submission, tools);
    const begun: Trial = { check, output: examiner.output, isOver: false };
    onProgress?.({ ...marks, trials: [...marks.trials, begun] });
    const found = await (check && task !== "heuristic" ? examiner.trySearch(task, check) : examiner.tryHeuristic());
    marks.trials.push({ ...begun, ...found, isOver: true });
    if (verdictOf(lastTrial(marks)) !== "ok") break;
  }
  return marks;
}
