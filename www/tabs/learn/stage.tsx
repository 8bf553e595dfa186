// A slide's figure, and the controls that go through its run again.

import "./stage.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { IconButton } from "../../ui";
import type { Slide } from "./chapter";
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
  const picture = useMemo(() => slide?.picture(at), [slide, at]);
  const line = picture && "line" in picture && !isRacing ? picture.line : undefined;
  return (
    <div class="lesson-stage">
      <div class="lesson-figure">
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
  return (
    <div class="run">
      <IconButton icon="again" name={say.again} onClick={() => playhead.play()} />
      <IconButton
        icon="minus"
        name={t.stepBack}
        blocked={at === first && t.atStart}
        onClick={() => playhead.seek(at - 1)}
      />
      <input
        type="range"
        min={first}
        max={last}
        value={at}
        aria-label={t.scrub}
        aria-valuetext={t.stepOf(at - first, last - first)}
        onInput={(event) => playhead.seek(event.currentTarget.valueAsNumber)}
      />
      <IconButton
        icon="plus"
        name={t.stepForward}
        blocked={at === last && t.atEnd}
        onClick={() => playhead.seek(at + 1)}
      />
    </div>
  );
}
