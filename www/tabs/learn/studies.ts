// Has the solver work out a chapter's facts, and the next chapter's while that one is read.

import { Latest } from "../../solver/latest";
import { memo } from "../../ui/dom";
import { solverFor } from "./chapter";
import { CHAPTER_NAMES, CHAPTERS } from "./chapters/index";

/** @import { ChapterName } from "./chapters/index" */
/** @typedef {{ name: ChapterName, board: string, facts?: unknown, problem?: unknown }} Study */

/** @param {() => void} onSettled */
export function createStudies(onSettled) {
  const work = new Latest();
  /** @type {Study | undefined} */
  let ahead;

  /**
   * @param {Study} study
   * @param {AbortSignal} signal
   */
  async function settle(study, signal) {
    try {
      study.facts = await CHAPTERS[study.name].study(solverFor(study.board, signal));
    } catch (problem) {
      study.problem = problem;
    }
  }

  /**
   * @param {Study} study
   * @param {AbortSignal} signal
   */
  async function begin(study, signal) {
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
    of: memo((/** @type {ChapterName} */ name, /** @type {string} */ board, /** @type {number} */ _attempt) => {
      /** @type {Study} */
      const study = ahead?.name === name && ahead.board === board && ahead.facts ? ahead : { name, board };
      begin(study, work.restart());
      return study;
    }),
    close: () => work.cancel(),
  };
}
