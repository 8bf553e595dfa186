// What the exercises that mark a student's work have in common.

import type { Signal } from "@preact/signals";
import { useApp, useWork } from "../../ui";

/** A mark has three outcomes, and one that could not be told must not look like either of the others. */
export function Outcome({ isCorrect, isUndecided }: { isCorrect: boolean; isUndecided?: boolean }) {
  const { t } = useApp();
  const outcome = isUndecided ? "undecided" : isCorrect ? "right" : "wrong";
  return <h3 class={outcome}>{t[outcome]}</h3>;
}

/**
 * Marks work when the student asks. The mark goes as soon as the work or its question changes.
 * @param handedIn What was last handed in. It lives outside the component, so that a mark outlasts a visit to another tab.
 * @param inputs It gives the question and the work as they now stand.
 */
export function useMarking<Mark, Progress = never>(
  handedIn: Signal<unknown[] | undefined>,
  inputs: () => unknown[],
  mark: (signal: AbortSignal, onProgress: (progress: Progress) => void) => Promise<Mark>,
) {
  const { intake } = useApp();
  const isCurrent = inputs().every((input, index) => input === handedIn.value?.[index]);
  const work = useWork(isCurrent && mark, [handedIn.value]);
  async function handIn() {
    if (await intake.settle()) handedIn.value = inputs();
  }
  return { ...work, handIn };
}
