import "./lesson.css";
import { useMemo, useRef } from "preact/hooks";
import { explain, faultOf } from "../../locales";
import { Button, ErrorNote, IconButton, useApp, useClicker } from "../../ui";
import { misfit } from "./chapter";
import { CHAPTERS, type ChapterName, chapterBeside, LESSON } from "./chapters";
import { Example, OwnPuzzle } from "./example";
import { usePlayhead } from "./playhead";
import { Prose, usePrediction } from "./prose";
import { RunControls, Stage } from "./stage";
import { useStudy } from "./study";
import { useLesson } from "./words";

/** The chapter and the slide that the link names, and the puzzle that they are told on. */
function usePlace() {
  const { store, player } = useApp();
  const { chapter: name, slide, example } = store.state;
  const chapter = CHAPTERS[name];
  // Any number beyond a chapter's slides means its last.
  const number = Math.max(1, Math.min(slide, chapter.length));
  const puzzle =
    name === "own"
      ? { board: player.position.text, goal: player.survey.goal.text }
      : { board: example || chapter.board, goal: "last" };
  return { name, chapter, number, ...puzzle };
}

function Contents({ onOpen }: { onOpen(name: ChapterName): void }) {
  const { say, store } = useLesson();
  return (
    <nav class="not-presented not-in-figure not-printed" aria-label={say.contents}>
      {[...LESSON, "own" as const].map((name) => (
        <Button
          key={name}
          class="row"
          aria-current={name === store.state.chapter ? "step" : undefined}
          onClick={() => onOpen(name)}
        >
          <b>{name === "own" ? "★" : LESSON.indexOf(name) || "◆"}</b> <span>{say.titles[name]}</span>
        </Button>
      ))}
    </nav>
  );
}

/** The Learn tab: a lesson in slides. */
export function LearnTab() {
  const { t, say, store } = useLesson();
  const { name, chapter, number, board, goal } = usePlace();
  const title = useRef<HTMLHeadingElement>(null);
  const next = useRef<HTMLButtonElement>(null);

  const refusal = name === "own" ? "" : misfit(chapter, board, say);
  const work = useStudy(!refusal && { name, board, goal }, number);
  const { study } = work;
  const slides = useMemo(() => study?.tell(say), [study, say]);
  const slide = slides?.[number - 1];
  const playhead = usePlayhead(slide?.run, study, number);
  const prediction = usePrediction(study);

  /** A changed board lasts while it fits, and while the chapters share a board so that they can be compared. */
  function open(other: ChapterName, slide = 1) {
    const lasts = other !== "own" && CHAPTERS[other].board === chapter.board && !misfit(CHAPTERS[other], board, say);
    const isMilestone = other !== name || !store.state.present;
    store.set({ chapter: other, slide, example: lasts ? store.state.example : "" }, isMilestone);
  }

  const hasSlide = (direction: 1 | -1) => number + direction >= 1 && number + direction <= chapter.length;
  const canStep = (direction: 1 | -1) => hasSlide(direction) || chapterBeside(name, direction);

  function step(direction: 1 | -1) {
    const other = chapterBeside(name, direction);
    if (hasSlide(direction)) open(name, number + direction);
    else if (other) open(other, direction > 0 ? 1 : CHAPTERS[other].length);
    // On a phone, changing the board will have scrolled the words away.
    if (title.current && title.current.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  }
  useClicker(step);

  /** The options go with their question, and the keyboard's focus must not go with them. */
  function predict(choice: number) {
    prediction.choose(choice);
    next.current?.focus({ preventScroll: true });
    step(1);
  }

  function whyNoSlide() {
    if (!refusal && work.status !== "failed") return <p class="belated">{t.preparing}</p>;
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
      <Contents onOpen={open} />
      <article
        class="slide stack tight"
        aria-busy={work.status === "working"}
        data-program={slide?.program ? true : undefined}
      >
        <div class="slide-title row not-in-figure">
          <h2 ref={title}>{say.chapter(LESSON.indexOf(name), say.titles[name])}</h2>
          <span class="muted">{`${number} / ${chapter.length}`}</span>
        </div>
        <Prose
          slide={slide}
          answered={slides?.[number - 2]?.question}
          choice={prediction.choice}
          onChoose={predict}
          task={number === chapter.length ? chapter.task : undefined}
        />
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
      {name === "own" ? <OwnPuzzle /> : <Example chapter={chapter} board={board} slide={slide} playhead={playhead} />}
    </div>
  );
}
