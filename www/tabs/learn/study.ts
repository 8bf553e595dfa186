// Has the solver work out a chapter's facts, and the next chapter's while that one is read.

import { useRef } from "preact/hooks";
import { useWork } from "../../ui";
import { solverFor, type Teller } from "./chapter";
import { CHAPTERS, type ChapterName, chapterBeside } from "./chapters";

interface Subject {
  name: ChapterName;
  board: string;
  goal: string;
}

/** A chapter that has been worked out for one puzzle. */
export interface Study extends Subject {
  tell: Teller;
}

async function studyOf(subject: Subject, signal: AbortSignal): Promise<Study> {
  const tell = await CHAPTERS[subject.name].study(solverFor(subject.board, subject.goal, signal));
  return { ...subject, tell };
}

/** @param subject It is `false` if the chapter cannot be told on the reader's board. */
export function useStudy(subject: Subject | false, slideNumber: number) {
  const { name, board, goal } = subject || {};
  const ahead = useRef<Study | undefined>(undefined);
  const ready = ahead.current?.name === name && ahead.current?.board === board ? ahead.current : undefined;
  const work = useWork(subject && (async (signal) => ready ?? studyOf(subject, signal)), [name, board, goal]);

  const next = work.result && chapterBeside(work.result.name, 1);
  useWork(
    next &&
      (async (signal) => {
        if (ahead.current?.name === next) return;
        ahead.current = await studyOf({ name: next, board: CHAPTERS[next].board, goal: "last" }, signal);
      }),
    [next],
  );

  // While a changed board is searched the old figure stays, or each tap on a tile would make the page blink.
  const last = useRef<{ study?: Study; slideNumber?: number }>({});
  const isSameSlide = last.current.study?.name === name && last.current.slideNumber === slideNumber;
  const study = work.status === "working" && isSameSlide ? last.current.study : work.result;
  last.current = { study, slideNumber };
  return { ...work, study };
}
