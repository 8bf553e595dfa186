// Has the solver work out a chapter's facts, and the next chapter's while that one is read.

import { memo } from "../../legacy/dom";
import { Latest } from "../../legacy/latest";
import { solverFor } from "./chapter";
import type { ChapterName } from "./chapters/index";
import { CHAPTER_NAMES, CHAPTERS } from "./chapters/index";

export type Study = { name: ChapterName; board: string; facts?: unknown; problem?: unknown };

export function createStudies(onSettled: () => void) {
  const work = new Latest();
  let ahead: Study | undefined;

  async function settle(study: Study, signal: AbortSignal) {
    try {
      study.facts = await CHAPTERS[study.name].study(solverFor(study.board, signal));
    } catch (problem) {
      study.problem = problem;
    }
  }

  async function begin(study: Study, signal: AbortSignal) {
    if (!study.facts) {
      await settle(study, signal);
      if (signal.aborted) return;
      onSettled();
    }
    const name = CHAPTER_NAMES[CHAPTER_NAMES.indexOf(study.name) + 1];
    if (!name || (ahead?.name === name && ahead.facts)) return;
    ahead = { name, board: CHAPTERS[name].board };
    settle(ahead, signal);
  }

  return {
    /** A study has neither facts nor a problem until it has settled. Another `attempt` starts it again. */
    of: memo((name: ChapterName, board: string, _attempt: number) => {
      const study: Study = ahead?.name === name && ahead.board === board && ahead.facts ? ahead : { name, board };
      begin(study, work.restart());
      return study;
    }),
    close: () => work.cancel(),
  };
}
