// What came of the student's last run, or how far the present one has got.

import { useLayoutEffect, useRef } from "preact/hooks";
import { lastTrial, type Marks, type Submission, type Task, verdictOf } from "../../../model/lab/marking";
import { Button, useApp, type Work } from "../../../ui";
import { Report } from "./report";
import { explainFault } from "./wording";

/** The last marks of each program. They outlast a visit to another task or tab. */
const lastMarks = new Map<string, Marks>();

interface ResultsProps {
  /** The program's name as a file. */
  name: string;
  submission: Submission;
  run: Work<Marks, Marks>;
  onLine?(line: number): void;
}

export function Results({ name, submission, run, onLine }: ResultsProps) {
  const { t, store } = useApp();
  const { status, result, progress, fault } = run;
  const box = useRef<HTMLElement>(null);

  if (result) lastMarks.set(name, result);
  const marks = status === "idle" ? lastMarks.get(name) : (result ?? progress);
  // A verdict goes with an edit. What was found stays, since that is what the student is working from.
  const isOutdated = marks !== undefined && JSON.stringify(marks.submission) !== JSON.stringify(submission);
  const isFinished = marks && !isOutdated && (status === "idle" || status === "done");
  const verdict = isFinished ? verdictOf(lastTrial(marks)) : status === "failed" ? "error" : undefined;

  // On a narrow screen the results are under the code.
  useLayoutEffect(() => {
    if (status === "done") box.current?.querySelector("#verdict")?.scrollIntoView({ block: "nearest" });
  }, [status]);

  const notes = {
    idle: marks
      ? isOutdated && t.lab.outdated[marks.submission.code === submission.code ? "puzzle" : "code"]
      : t.lab.notRun,
    working: t.lab.running,
    cancelled: t.lab.stopped,
    failed: status === "failed" && explainFault(t, fault),
    done: false as const,
  };
  const tasks = Object.keys(t.lab.tasks) as Task[];
  const next = tasks[tasks.indexOf(submission.task) + 1];
  return (
    <section ref={box} class="card stack results" aria-label={t.lab.results} data-outdated={isOutdated || undefined}>
      <Report
        submission={submission}
        marks={marks}
        verdict={verdict}
        note={notes[status]}
        isRunning={status === "working"}
        onLine={onLine}
      >
        {verdict === "ok" && next && (
          <Button class="compact" onClick={() => store.set({ task: next }, true)}>
            {t.lab.nextTask(t.lab.tasks[next])}
          </Button>
        )}
      </Report>
    </section>
  );
}
