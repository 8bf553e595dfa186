// A slide's figure, and the controls that go through its run again.

import "./stage.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Slider } from "../../parts/timeline/transport";
import { IconButton } from "../../ui";
import { pictureAt, type Slide } from "./chapter";
import { Figure } from "./figures";
import { Listing } from "./listing";
import type { Playhead } from "./playhead";
import { useLesson } from "./words";

interface StageProps {
  slide: Slide | undefined;
  playhead: Playhead;
  /** It takes the figure's place while there is no slide. */
  message: ComponentChildren;
}

export function Stage({ slide, playhead, message }: StageProps) {
  const at = playhead.at.value;
  const isRacing = playhead.isRacing.value;
  const picture = useMemo(() => slide && pictureAt(slide, at), [slide, at]);
  const line = picture && "line" in picture && !isRacing ? picture.line : undefined;
  return (
    <div class="lesson-stage grow">
      <div class="lesson-figure framed grow">
        {picture ? <Figure picture={picture} isRacing={isRacing} /> : <div class="no-figure">{message}</div>}
      </div>
      {slide?.program && <Listing program={slide.program} line={line} />}
    </div>
  );
}

export function RunControls({ playhead }: { playhead: Playhead }) {
  const { t, say } = useLesson();
  const { first, last } = playhead.run;
  const at = playhead.at.value;
  if (first === last) return null;
  const seek = (step: number) => playhead.seek(step);
  return (
    <div class="run row compact muted not-presented">
      <IconButton icon="again" name={say.again} onClick={() => playhead.play()} />
      <IconButton icon="minus" name={t.stepBack} blocked={at === first && t.atStart} onClick={() => seek(at - 1)} />
      <Slider step={at - first} last={last - first} onSeek={(step) => seek(first + step)} />
      <IconButton icon="plus" name={t.stepForward} blocked={at === last && t.atEnd} onClick={() => seek(at + 1)} />
    </div>
  );
}
