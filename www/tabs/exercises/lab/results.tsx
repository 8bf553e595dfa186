// What came of the student's last run, or how far the present one has got.

import { useLayoutEffect, useRef } from "preact/hooks";
import { lastTrial, type Marks, type Submission, verdictOf } from "../../../model/lab/marking";
import { useApp, type Work } from "../../../ui";
import { Report } from "./report";
import { explainFault } from "./wording";

interface ResultsProps {
  submission: Submission;
  run: Work<Marks, Marks>;
  onLine?(line: number): void;
}

export function Results({ submission, run, onLine }: ResultsProps) {
  const { t } = useApp();
  const { status, result, progress, fault } = run;
  const box = useRef<HTMLElement>(null);

  // A verdict goes with an edit. What was found stays, since that is what the student is working from.
  const earlier = useRef<Marks | undefined>(undefined);
  if (status !== "idle") earlier.current = result ?? progress;
  const marks = earlier.current;
  const isOutdated = status === "idle" && marks !== undefined;

  // On a narrow screen the results are under the code.
  useLayoutEffect(() => {
    if (status === "done") box.current?.querySelector("#verdict")?.scrollIntoView({ block: "nearest" });
  }, [status]);

  const notes = {
    idle: marks ? t.lab.outdated[marks.submission.code === submission.code ? "puzzle" : "code"] : t.lab.notRun,
    working: t.lab.running,
    cancelled: t.lab.stopped,
    failed: status === "failed" && explainFault(t, fault),
    done: false as const,
  };
  const verdict = result ? verdictOf(lastTrial(result)) : status === "failed" ? "error" : undefined;
  return (
    <section ref={box} class="card stack results" aria-label={t.lab.results} data-outdated={isOutdated || undefined}>
      <Report
        submission={submission}
        marks={marks}
        verdict={verdict}
        note={notes[status]}
        isRunning={status === "working"}
        onLine={onLine}
      />
    </section>
  );
}
