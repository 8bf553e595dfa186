// Each task's class, and its marks as a table's rows and as a file.

import { signal } from "@preact/signals";
import { saveFile, toCsv } from "../../../export/files";
import type { Words } from "../../../locales";
import { ClassMarking, MOST_FILES, type Row } from "../../../model/lab/class";
import { LARGEST_PROGRAM } from "../../../model/lab/files";
import { checksPassed, lastTrial, type Task, verdictOf } from "../../../model/lab/marking";
import { runProgram } from "./programs";
import { explainTrial, lineOf, wrongStepOf } from "./wording";

const CSV_HEAD = ["file", "task", "verdict", "passed", "checks", "board", "step", "line", "fault", "cause"];

/** Each task's class. The marking goes on, and its marks stay, while the teacher looks at something else. */
export const classes = signal<Partial<Record<Task, ClassMarking>>>({});

export const isClassShown = signal(false);

const allClasses = () => Object.values(classes.value);
const isUnsaved = ({ rows, savedRows }: ClassMarking) => rows.value.length > savedRows;

addEventListener("beforeunload", (event) => {
  if (allClasses().some(isUnsaved)) event.preventDefault();
});

/** Two classes at once would slow each other's programs, which have a time limit. */
export function resume(marking: ClassMarking) {
  for (const other of allClasses()) if (other !== marking) other.cancel();
  marking.run();
}

/**
 * Adds files to a task's class, which begins with this goal if there is none yet.
 * @returns Why the files are refused, if they are.
 */
export function markClass(task: Task, goal: string, files: File[]) {
  const marking = classes.value[task] ?? new ClassMarking(task, goal, runProgram);
  const total = marking.files.value.length + files.length;
  if (total > MOST_FILES) return (t: Words) => t.lab.class.tooMany(total, MOST_FILES);
  marking.add(files);
  classes.value = { ...classes.value, [task]: marking };
  isClassShown.value = true;
  resume(marking);
  return undefined;
}

export function clearClass(t: Words, marking: ClassMarking) {
  if (isUnsaved(marking) && !confirm(t.lab.class.confirmClear)) return;
  marking.cancel();
  classes.value = Object.fromEntries(Object.entries(classes.value).filter(([, other]) => other !== marking));
}

export function summaryOf(t: Words, { outcome }: Row) {
  if (typeof outcome === "string")
    return { verdict: "error", fault: t.lab.refusals[outcome](LARGEST_PROGRAM / 1000), cause: "" } as const;
  const trial = lastTrial(outcome);
  const verdict = verdictOf(trial);
  const { fault, cause } = explainTrial(t, outcome.submission, trial);
  return {
    verdict,
    passed: checksPassed(outcome),
    checks: outcome.checks,
    board: verdict === "ok" ? undefined : trial.check?.start,
    step: wrongStepOf(trial),
    line: lineOf(outcome.submission, trial.failure) || undefined,
    fault: trial.failure ? fault : fault.replaceAll("`", ""),
    cause: cause.replaceAll("`", ""),
  };
}

/** A file that has not been marked has a row too, so that no student goes missing. */
export function saveMarks(t: Words, marking: ClassMarking) {
  const { task, rows, unmarked } = marking;
  const records: Record<string, unknown>[] = [
    ...rows.value.map((row) => ({ file: row.name, task, ...summaryOf(t, row) })),
    ...unmarked.map(({ name }) => ({ file: name, task, verdict: "unmarked" })),
  ];
  const lines = records.map((record) => CSV_HEAD.map((column) => record[column]));
  saveFile(`${task}-marks.csv`, toCsv([CSV_HEAD, ...lines]));
  marking.savedRows = rows.value.length;
}
