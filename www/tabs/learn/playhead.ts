// Where a slide's run has got to. It plays when the reader arrives going forward.

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { everyFrame, prefersStillness } from "../../ui";
import type { Run, Slide } from "./chapter";

/** A run of more steps than this speeds up as it goes, as the layers of a search grow. */
const MOST_EVEN_STEPS = 50;

/** Steps that come quicker than this are too quick to read. */
const READING_MILLIS = 120;

export class Playhead {
  readonly at = signal(0);
  readonly isRacing = signal(false);
  /** The step at which it last came to rest, or will. */
  readonly restingAt = signal(0);
  stop = () => {};

  constructor(
    readonly run: Run,
    startsPlaying: boolean,
  ) {
    this.at.value = startsPlaying ? run.first : run.last;
    this.restingAt.value = run.last;
  }

  seek(step: number) {
    this.stop();
    this.at.value = step;
    this.restingAt.value = step;
    this.isRacing.value = false;
  }

  play() {
    this.stop();
    this.stop = everyFrame((elapsed) => {
      if (elapsed >= 1000 * this.run.seconds) return this.seek(this.run.last);
      this.at.value = this.#stepAfter(elapsed);
      this.isRacing.value = this.#stepAfter(elapsed + READING_MILLIS) - this.#stepAfter(elapsed) > 1;
      return true;
    });
  }

  #stepAfter(millis: number) {
    const { first, last, seconds } = this.run;
    const steps = last - first;
    const progress = millis / (1000 * seconds);
    return first + Math.floor(steps > MOST_EVEN_STEPS ? (steps + 1) ** progress - 1 : steps * progress);
  }
}

const NO_RUN: Run = { first: 0, last: 0, seconds: 0 };

export function usePlayhead(slide: Slide | undefined, chapter: number, slideNumber: number) {
  const earlier = useRef({ chapter: -1, slideNumber: 0 });
  const { playhead, startsPlaying } = useMemo(() => {
    const isForward = (chapter - earlier.current.chapter || slideNumber - earlier.current.slideNumber) > 0;
    if (slide) earlier.current = { chapter, slideNumber };
    const startsPlaying = isForward && !prefersStillness();
    return { playhead: new Playhead(slide?.run ?? NO_RUN, startsPlaying), startsPlaying };
  }, [slide]);

  useLayoutEffect(() => {
    if (startsPlaying) playhead.play();
    return () => playhead.stop();
  }, [playhead]);
  return playhead;
}
