// A program's checks, its verdict, and the evidence for one check.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { play } from "#rules";
import {
  checksPassed,
  lastTrial,
  type Marks,
  repeatsOf,
  type Submission,
  stepsOf,
  type Trial,
  verdictOf,
} from "../../../model/lab/marking";
import { BoardFigure } from "../../../parts/board/picture";
import { LIMITS } from "../../../sandbox/protocol";
import { ask } from "../../../solver/client";
import { Button, useApp, useWork } from "../../../ui";
import { Scroller } from "../../../ui/table";
import { AuditReport, Counterexamples } from "./audit";
import { SideBySide } from "./side-by-side";
import { WithCode } from "./with-code";
import { explainTrial, lineOf, priorityOf } from "./wording";

const TONES = { ok: "right", wrong: "wrong", error: "wrong" };

interface ReportProps {
  /** It gives the checks to list until there are marks. */
  submission: Submission;
  marks?: Marks;
  /** There is none while the marks are unfinished, or are for code that has since changed. */
  verdict?: ReturnType<typeof verdictOf>;
  /** What to say in place of a verdict. */
  note?: string | false;
  isRunning?: boolean;
  onLine?(line: number): void;
  /** What to offer under the verdict. */
  children?: ComponentChildren;
}

/** A search's checks can be pressed, to see what the program did on each board. */
function Checks({ submission, marks, shown, onShow }: ReportProps & { shown?: Trial; onShow(trial: Trial): void }) {
  const { t } = useApp();
  const { task, goal, own } = marks?.submission ?? submission;
  const boards = useWork(task !== "heuristic" && ((signal) => ask("checks", { search: task, goal, own }, signal)), [
    task,
    goal,
    own,
  ]);
  const names =
    task === "heuristic"
      ? t.lab.heuristicChecks
      : boards.result?.map(({ length, isOwn }) => t.lab.check(length, isOwn));
  const passed = marks ? checksPassed(marks) : 0;
  const hasFailed = marks && lastTrial(marks).isOver;
  return (
    <ol class="checks buttons snug small compact" aria-label={t.lab.checks}>
      {names?.map((name, index) => {
        const state = index < passed ? "right" : index === passed && hasFailed ? "wrong" : "muted";
        const trial = task === "heuristic" ? undefined : marks?.trials[index];
        const label = `${{ right: "✓ ", wrong: "✕ ", muted: "" }[state]}${name}`;
        return (
          <li key={index} class={state}>
            {trial?.isOver ? (
              <Button aria-pressed={trial === shown} onClick={() => onShow(trial)}>
                {label}
              </Button>
            ) : (
              <span>{label}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** The boards that a flaw is about. */
function Suspects({ submission, trial: { diagnosis, audit } }: { submission: Submission; trial: Trial }) {
  const { t } = useApp();
  const flaw = diagnosis?.flaw;
  // A heuristic's own report has these boards, and more.
  if (!flaw || audit) return null;
  if ("example" in flaw) return <Counterexamples examples={[flaw.example]} />;
  if (!("step" in flaw)) return null;
  const figure = (board: string, tone: string, ...lines: string[]) => (
    <BoardFigure
      position={play(board, "")}
      caption={lines.map((line, index) => (
        <div key={index} class={index ? undefined : tone}>
          {line}
        </div>
      ))}
    />
  );
  return (
    <div class="counterexamples buttons top">
      {flaw.kind === "not-generated" && figure(flaw.board, "wrong", t.trace.taken(flaw.step))}
      {"taken" in flaw &&
        figure(flaw.taken.board, "wrong", t.trace.taken(flaw.step), priorityOf(t, submission, flaw.taken))}
      {"waiting" in flaw && figure(flaw.waiting.board, "right", t.trace.waits, priorityOf(t, submission, flaw.waiting))}
    </div>
  );
}

function Finding({ submission, trial, onLine }: Pick<ReportProps, "submission" | "onLine"> & { trial: Trial }) {
  const { t } = useApp();
  const { fault, cause } = explainTrial(t, submission, trial);
  const { check, log, failure } = trial;
  const line = lineOf(submission, failure);
  if (!fault) {
    if (!check || !log) return null;
    const repeats = repeatsOf(log);
    // Going along the path again to work out its moves is no waste.
    const isWasteful = repeats > check.length + 1;
    return (
      <p>
        {t.lab.solved(check.start, check.length, stepsOf(log))} {isWasteful && t.lab.repeats(repeats)}
      </p>
    );
  }
  return (
    <>
      {/* An error's own text is shown just as it came. */}
      <p>{failure ? fault : <WithCode text={fault} />}</p>
      {cause && (
        <p>
          <b>{t.lab.likelyCause}</b> <WithCode text={cause} />
        </p>
      )}
      {line > 0 && (
        <div class="row compact small">
          <code class="quoted-line grow">{submission.code.split("\n")[line - 1].trim()}</code>
          {onLine && <Button onClick={() => onLine(line)}>{t.lab.goToLine(line)}</Button>}
        </div>
      )}
    </>
  );
}

function Output({ trial }: { trial: Trial }) {
  const { t } = useApp();
  const text = trial.output.value;
  if (!text) return null;
  return (
    <div class="printed stack snug">
      <h3>{t.lab.printed}</h3>
      <Scroller name={t.lab.printed}>
        <pre>{text.slice(0, LIMITS.characters)}</pre>
      </Scroller>
      {text.length > LIMITS.characters && <p class="muted small">{t.lab.outputCut(LIMITS.characters)}</p>}
    </div>
  );
}

export function Report(props: ReportProps) {
  const { t } = useApp();
  const { marks, verdict, note, isRunning, onLine } = props;
  const [chosen, setChosen] = useState<Trial>();
  const trial = marks && (marks.trials.find((one) => one === chosen) ?? lastTrial(marks));
  const finding = marks && trial?.isOver && <Finding submission={marks.submission} trial={trial} onLine={onLine} />;
  return (
    <>
      <div id="verdict" class="stack tight" role="status" data-verdict={verdict}>
        {verdict && marks && !note && (
          <h2 class={TONES[verdict]}>{t.lab.verdicts[verdict](checksPassed(marks), marks.checks)}</h2>
        )}
        {note && (
          <p class="row">
            {isRunning && <progress aria-label={note} />}
            {note}
          </p>
        )}
        {verdict && finding}
      </div>
      {!verdict && finding}
      {props.children}
      <Checks {...props} shown={trial} onShow={setChosen} />
      {marks && trial && (
        <>
          {trial.check && verdictOf(trial) !== "ok" && (
            <p class="muted small">{t.lab.startsFrom(trial.check.start, trial.check.length)}</p>
          )}
          <Suspects submission={marks.submission} trial={trial} />
          <Output trial={trial} />
          {trial.audit && <AuditReport audit={trial.audit} />}
          {trial.log && trial.log.start !== trial.log.goal && <SideBySide trial={trial} log={trial.log} />}
        </>
      )}
    </>
  );
}
