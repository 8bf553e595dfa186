import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Position } from "#rules";
import type { Audit } from "#solver";
import { explain, type Words } from "../../locales";
import { tabledGoal } from "../../model/tabled-goal";
import { ask } from "../../solver/client";
import { Button, useApp } from "../../ui";
import { AuditReport, Counterexamples } from "./lab/audit";
import { code, Editor } from "./lab/editor";
import { useMarking } from "./marking";
import { CodeFailure, evaluate, TIME_LIMIT } from "../../sandbox/client";

async function auditOf(text: string, goal: Position, signal: AbortSignal) {
  const cells = await ask("allBoards", { goal: goal.text }, signal);
  const values = await evaluate(text, { cells, goal: goal.cells, columns: goal.columns }, signal);
  return ask("audit", { goal: goal.text, values }, signal);
}

function explainFailure(t: Words, fault: unknown) {
  if (!(fault instanceof CodeFailure)) return explain(t, fault);
  const { kind, text, board, line } = fault;
  const lines = code.text.trimEnd().split("\n").length;
  // Code that is cut short fails in the line that the sandbox puts after it.
  if (kind === "syntax" && line > lines) return t.codeUnfinished(lines);
  const words = t.codeFailures[kind](text, board, TIME_LIMIT);
  return line > 0 && line <= lines ? t.atCodeLine(line, words) : words;
}

export function TestHeuristic() {
  const { t, player } = useApp();
  const goal = tabledGoal(player);
  // A student's code runs only when it is asked to, and never again merely because this view has been reopened.
  const handedIn = useRef(signal<unknown[] | undefined>(undefined)).current;
  const { status, result, fault, handIn, cancel } = useMarking(
    handedIn,
    () => [tabledGoal(player).text, code.text],
    (signal) => auditOf(code.text, goal, signal),
  );

  // A verdict goes with an edit. Its examples stay, since they are what the student is working from.
  const earlier = useRef<{ goal: string; audit?: Audit }>({ goal: goal.text });
  if (status !== "idle") earlier.current = { goal: goal.text, audit: result };
  const outdated = status === "idle" && earlier.current.goal === goal.text ? earlier.current.audit : undefined;
  const examples = outdated ? [...outdated.overestimated, ...outdated.inconsistent] : [];

  return (
    <section class="card stack" tabIndex={-1}>
      <h2>{t.exercises.heuristic}</h2>
      <p class="muted">{t.heuristicHelp(TIME_LIMIT)}</p>
      {goal.size !== player.position.size && <p>{t.auditUsesEight}</p>}
      <Editor error={status === "failed" && explainFailure(t, fault)} />
      <Button class="primary" onClick={handIn}>
        {t.test}
      </Button>
      <div class="stack" role="status">
        {status === "working" && (
          <div class="buttons">
            <progress aria-label={t.testing} />
            {t.testing}
            <Button onClick={cancel}>{t.cancel}</Button>
          </div>
        )}
        {result && <AuditReport audit={result} />}
        {outdated && <p class="muted">{`${t.reportOutdated} ${examples.length > 0 ? t.oldExamples : ""}`}</p>}
        {outdated && <Counterexamples examples={examples} />}
      </div>
    </section>
  );
}
