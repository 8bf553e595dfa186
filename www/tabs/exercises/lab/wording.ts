// A program's marks in words, for the page and for the teacher's table.

import type { Flaw, Suspect } from "#solver";
import { explain, type Words } from "../../../locales";
import type { Submission, Trial } from "../../../model/lab/marking";
import { DownloadFailure } from "../../../sandbox/downloads";
import { type Failure, LIMITS } from "../../../sandbox/protocol";
import { PythonFailure } from "../../../sandbox/supply";

/** The most characters of a program's answer that are quoted. */
const MOST_QUOTED = 60;

/** Why no program could be marked. This is never the program's fault. */
export function explainFault(t: Words, fault: unknown) {
  if (fault instanceof DownloadFailure) return t.lab.undelivered;
  return fault instanceof PythonFailure ? t.lab.python.broken : explain(t, fault);
}

/** What a search goes by, such as `f = 3 + 4 = 7` or `depth 3`. */
export const priorityOf = (t: Words, { task }: Submission, { g, h }: Suspect) =>
  task === "astar" ? t.lab.sum(g, h) : t.trace.depth(g);

function explainFlaw(t: Words, flaw: Flaw, submission: Submission, answer: string) {
  const { flaws } = t.lab;
  const quoted = answer.length > MOST_QUOTED ? `${answer.slice(0, MOST_QUOTED)}…` : answer;
  switch (flaw.kind) {
    case "not-generated":
      return flaw.step === 1 ? flaws.notTheStart(flaw.board) : flaws.notGenerated(flaw.step, flaw.board);
    case "out-of-turn":
      return flaws.outOfTurn(flaw.step, priorityOf(t, submission, flaw.taken), priorityOf(t, submission, flaw.waiting));
    case "repeated":
      return flaws.repeated(flaw.step, flaw.taken.board, flaw.earlier);
    case "not-moves":
      return flaws.notMoves(quoted);
    case "wrong-answer": {
      const { verdict, moves, shortestLength, firstIllegal } = flaw.check;
      if (!moves) return flaws.noMoves;
      const reason = t.verdicts[verdict](moves.length, shortestLength ?? 0, firstIllegal ?? 0);
      return `${flaws.returned(quoted)} ${reason}`;
    }
    case "unfollowed":
      return flaws.unfollowed;
    case "one-end":
      return flaws.oneEnd;
    case "too-much-work":
      return flaws.tooMuchWork(flaw.expanded, flaw.most);
    case "not-zero-at-goal":
      return flaws.notZeroAtGoal(flaw.example.value);
    case "always-zero":
      return flaws.alwaysZero;
    case "overestimates":
      return flaws.overestimates(flaw.example.board, flaw.example.value, flaw.example.distance);
    case "inconsistent":
      return flaws.inconsistent(flaw.before.value, flaw.after.value);
    case "weak":
      return flaws.weak(flaw.mean, flaw.needed);
  }
}

/** The line of the student's code at which it failed, or 0. */
export const lineOf = ({ code }: Submission, failure?: Failure) =>
  failure && failure.line <= code.trimEnd().split("\n").length ? failure.line : 0;

function explainFailure(t: Words, failure: Failure, submission: Submission, mostSteps: number) {
  const line = lineOf(submission, failure);
  // JavaScript that is cut short fails in the line that the sandbox puts after it.
  if (submission.language === "javascript" && failure.kind === "syntax" && failure.line > line) return t.lab.unfinished;
  const words = t.lab.failures[failure.kind]({ ...failure, ...LIMITS, mostSteps });
  return line ? t.lab.atLine(line, words) : words;
}

/** What went wrong in a trial, and its likely cause. Both are empty if it passed. */
export function explainTrial(t: Words, submission: Submission, { diagnosis, failure, log, check }: Trial) {
  if (failure) return { fault: explainFailure(t, failure, submission, check?.mostSteps ?? 0), cause: "" };
  if (!diagnosis) return { fault: "", cause: "" };
  const { flaw, mistake } = diagnosis;
  return { fault: explainFlaw(t, flaw, submission, log?.answer ?? ""), cause: mistake ? t.lab.mistakes[mistake] : "" };
}

/** The step at which a search went wrong, if its flaw is in one step. */
export const wrongStepOf = ({ diagnosis }: Trial) =>
  diagnosis && "step" in diagnosis.flaw ? diagnosis.flaw.step : undefined;
