import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { explain } from "../locales";
import { useSession } from "./context";

interface Outcome<Result, Progress> {
  status: "idle" | "working" | "done" | "failed" | "cancelled";
  result?: Result;
  /** The last news from work that has not finished. */
  progress?: Progress;
  /** Why it failed. */
  fault?: unknown;
}

export interface Work<Result, Progress = never> extends Outcome<Result, Progress> {
  /** Its fault in words, or `false` if it has not failed. */
  error: string | false;
  cancel(): void;
  retry(): void;
}

type Start<Result, Progress> = (signal: AbortSignal, onProgress: (progress: Progress) => void) => Promise<Result>;

/**
 * Runs slow work for a component, such as a question to the solver. It starts again when any of its
 * inputs changes, and is cancelled when the component goes. What this returns always belongs to the
 * present inputs, so a result can never be shown beside another question.
 *
 * @param start It starts the work. If there is nothing to do yet, give `undefined` or `false`.
 * @param inputs Everything that the work depends on.
 * @example
 * const found = useWork((signal) => ask("solutions", { start, goal }, signal), [start, goal]);
 */
export function useWork<Result, Progress = never>(
  start: Start<Result, Progress> | false | undefined,
  inputs: unknown[],
): Work<Result, Progress> {
  const { t } = useSession();
  const [attempt, setAttempt] = useState(0);
  const run = useMemo(() => {
    const outcome = signal<Outcome<Result, Progress>>({ status: start ? "working" : "idle" });
    return { start, outcome, controller: new AbortController() };
  }, [Boolean(start), attempt, ...inputs]);

  useLayoutEffect(() => {
    const { start, outcome, controller } = run;
    if (!start) return;
    const note = (news: Outcome<Result, Progress>) => {
      if (!controller.signal.aborted) outcome.value = news;
    };
    const work = async () => start(controller.signal, (progress) => note({ status: "working", progress }));
    work().then(
      (result) => note({ status: "done", result }),
      (fault) => note({ status: "failed", fault }),
    );
    return () => controller.abort();
  }, [run]);

  return {
    ...run.outcome.value,
    error: run.outcome.value.status === "failed" && explain(t, run.outcome.value.fault),
    cancel() {
      run.controller.abort();
      run.outcome.value = { ...run.outcome.value, status: "cancelled" };
    },
    retry: () => setAttempt((earlier) => earlier + 1),
  };
}
