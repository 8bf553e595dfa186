import "./lesson.css";
import { useRef, useState } from "preact/hooks";
import { explain, faultOf } from "../../locales";
import { Button, ErrorNote, IconButton, useClicker } from "../../ui";
import { misfit } from "./chapter";
import { CHAPTERS, type ChapterName, chapterBeside, keysOf, otherTrack, TRACKS, type Track } from "./chapters";
import { Contents, Tracks } from "./contents";
import { Example, OwnPuzzle } from "./example";
import { Handout } from "./handout";
import { usePlace } from "./place";
import { usePlayhead } from "./playhead";
import { Prose, usePrediction } from "./prose";
import { RunControls, Stage } from "./stage";
import { useSlide } from "./study";
import { useLesson } from "./words";

/** The Learn tab: a lesson in slides, or all the slides of one track as a handout. */
export function LearnTab() {
  const [handout, setHandout] = useState<Track>();
  return handout ? (
    <Handout track={handout} onClose={() => setHandout(undefined)} />
  ) : (
    <Lesson onHandout={setHandout} />
  );
}

function Lesson({ onHandout }: { onHandout(track: Track): void }) {
  const { t, say, store } = useLesson();
  const { track, name, chapter, number, board, goal } = usePlace();
  const { length } = chapter.slides;
  const chapterNumber = TRACKS[track].indexOf(name);
  const title = useRef<HTMLHeadingElement>(null);
  const next = useRef<HTMLButtonElement>(null);

  const refusal = name === "own" ? "" : misfit(chapter, board, say);
  const work = useSlide(!refusal && { name, board, goal, say }, number, chapterBeside(track, name, 1));
  const { slide } = work;
  const playhead = usePlayhead(slide, chapterNumber, number);
  const prediction = usePrediction(`${name} ${board}`, number);

  /** A changed board lasts while it fits, and while the chapters share a board so that they can be compared. */
  function open(other: ChapterName, slide = 1, onTrack = track) {
    const lasts = other !== "own" && CHAPTERS[other].board === chapter.board && !misfit(CHAPTERS[other], board, say);
    const isMilestone = other !== name || !store.state.present;
    store.set({ ...keysOf(onTrack, other), slide, example: lasts ? store.state.example : "" }, isMilestone);
    // On a phone, changing the board or the track will have scrolled the words away.
    if (title.current && title.current.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  }

  function changeTrack(chosen: Track) {
    if (chosen !== track) open(TRACKS[chosen][0], 1, chosen);
  }

  const hasSlide = (direction: 1 | -1) => number + direction >= 1 && number + direction <= length;
  const canStep = (direction: 1 | -1) => hasSlide(direction) || chapterBeside(track, name, direction);

  function step(direction: 1 | -1) {
    const other = chapterBeside(track, name, direction);
    if (hasSlide(direction)) open(name, number + direction);
    else if (other) open(other, direction > 0 ? 1 : CHAPTERS[other].slides.length);
  }
  useClicker(step);

  /** The options go with their question, and the keyboard's focus must not go with them. */
  function predict(choice: number) {
    prediction.choose(choice, choice === slide?.question?.right);
    next.current?.focus({ preventScroll: true });
    step(1);
  }

  /** Where a slide leads besides the next one: to the other track from the very first, and to the lab from a last one. */
  function sideLink() {
    const other = otherTrack(track);
    if (chapterNumber === 0 && number === 1)
      return { text: say.takeTrack[other], keys: { view: "learn", track: other } } as const;
    const { task } = chapter;
    if (!task || number < length) return undefined;
    return { text: say.writeIt[task], keys: { view: "exercises", exercise: "program", task } } as const;
  }

  function whyNoSlide() {
    if (work.isBusy) return <p class="belated">{t.preparing}</p>;
    const reason = refusal || (faultOf(work.fault).code === "too-hard" && say.misfit.hard);
    return (
      <>
        <ErrorNote message={reason || explain(t, work.fault)} />
        <Button onClick={reason ? () => store.set({ example: "" }) : work.retry}>
          {reason ? say.useOwn : t.tryAgain}
        </Button>
      </>
    );
  }

  return (
    <div class="lesson">
      <Contents track={track} current={name} onOpen={open} />
      <article class="slide stack tight" aria-busy={work.isBusy} data-program={slide?.program ? true : undefined}>
        <div class="slide-title row not-in-figure">
          <h2 ref={title}>{say.chapter(chapterNumber, say.titles[name])}</h2>
          <span class="muted">{`${number} / ${length}`}</span>
        </div>
        <Prose slide={slide} prediction={prediction} onChoose={predict} link={sideLink()} />
        <Stage slide={slide} playhead={playhead} message={!slide && whyNoSlide()} />
        <div class="slide-foot row not-printed">
          <IconButton
            icon="back"
            class="turn not-in-figure"
            name={say.back}
            blocked={!canStep(-1) && t.atStart}
            onClick={() => step(-1)}
          />
          <RunControls playhead={playhead} />
          {/* The second half of a double click must not pass the question that the first half has brought. */}
          <Button
            ref={next}
            class="primary turn not-in-figure"
            once={Boolean(slide?.question)}
            blocked={!canStep(1) && t.atEnd}
            onClick={() => step(1)}
          >
            {say.next}
          </Button>
        </div>
      </article>
      <Tracks track={track} onChoose={changeTrack} onHandout={() => onHandout(track)} />
      {name === "own" ? <OwnPuzzle /> : <Example chapter={chapter} board={board} slide={slide} playhead={playhead} />}
    </div>
  );
}
