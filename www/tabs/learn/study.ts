// Works out the slide that is open, and then the ones that come after it while that one is read.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useWork } from "../../ui";
import type { Say, Slide } from "./chapter";
import { CHAPTERS, type ChapterName } from "./chapters";
import { type Solver, solverFor } from "./solver";

export interface Subject {
  name: ChapterName;
  board: string;
  goal: string;
  say: Say;
}

/** A chapter on one puzzle and in one language. */
export class Study {
  /** The slides that have been worked out so far, by their numbers. */
  readonly slides = new Map<number, Slide>();
  #controller = new AbortController();
  #solver: Solver;

  constructor(readonly subject: Subject) {
    this.#solver = solverFor(subject.board, subject.goal, this.#controller.signal);
  }

  /** @param number It counts from 1. */
  async workOut(number: number) {
    const { name, say } = this.subject;
    const slide = this.slides.get(number) ?? (await CHAPTERS[name].slides[number - 1](this.#solver, say));
    // The reader may have asked for it while it was being worked out ahead, and a slide must not change under them.
    if (!this.slides.has(number)) this.slides.set(number, slide);
  }

  /** Works out every slide, beginning at this one and going round. */
  async workOutFrom(number: number) {
    const { length } = CHAPTERS[this.subject.name].slides;
    for (let later = 0; later < length; later++) await this.workOut(1 + ((number - 1 + later) % length));
  }

  stop() {
    this.#controller.abort();
  }
}

/** A chapter on its own board. */
export const usualSubject = (name: ChapterName, say: Say): Subject => ({
  name,
  board: CHAPTERS[name].board,
  goal: "last",
  say,
});

const isSame = (one: Subject, other: Subject) =>
  one.name === other.name && one.board === other.board && one.say === other.say;

/**
 * @param subject It is `false` if the chapter cannot be told on the reader's board.
 * @param next The chapter that comes after it, if there is one.
 */
export function useSlide(subject: Subject | false, number: number, next: ChapterName | undefined) {
  const { name, board, goal, say } = subject || {};
  const ahead = useRef<Study | undefined>(undefined);
  const failures = useRef(0);
  const study = useMemo(() => {
    if (!subject) return undefined;
    return ahead.current && isSame(ahead.current.subject, subject) ? ahead.current : new Study(subject);
  }, [name, board, goal, say, failures.current]);
  useLayoutEffect(() => () => study?.stop(), [study]);

  const work = useWork(study && (() => study.workOut(number)), [study, number]);
  const ready = study?.slides.get(number);

  useWork(
    study &&
      work.status === "done" &&
      (async (signal) => {
        await study.workOutFrom(number);
        if (signal.aborted || !next || ahead.current?.subject.name === next) return;
        ahead.current = new Study(usualSubject(next, study.subject.say));
        await ahead.current.workOut(1);
      }),
    [study, number, next],
  );

  // A study that has been stopped can work out nothing more, so one that was made ahead is used only once.
  if (ahead.current === study) ahead.current = undefined;

  // While a changed board is searched the old figure stays, or each tap on a tile would make the page blink.
  const last = useRef<{ slide?: Slide; name?: ChapterName; number?: number }>({});
  const isSamePlace = last.current.name === name && last.current.number === number;
  const slide = ready ?? (work.status === "working" && isSamePlace ? last.current.slide : undefined);
  last.current = { slide, name, number };

  return {
    slide,
    isBusy: work.status === "working" && !ready,
    fault: work.fault,
    /** The solver remembers its failures too, so another try needs a new study. */
    retry() {
      failures.current++;
      work.retry();
    },
  };
}
