// A whole track on one long page, to read or to print. Each figure is shown as it is at the end of its run.

import "./handout.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button, ErrorNote, useWork } from "../../ui";
import { pictureAt, type Say, type Slide } from "./chapter";
import { type ChapterName, TRACKS, type Track } from "./chapters";
import { Figure } from "./figures";
import { SOURCES } from "./programs";
import { withTerms } from "./prose";
import { Study, usualSubject } from "./study";
import { useLesson } from "./words";

type ToldChapter = { name: ChapterName; slides: Slide[] };

async function tellTrack(track: Track, say: Say, signal: AbortSignal, onProgress: (told: ToldChapter[]) => void) {
  const told: ToldChapter[] = [];
  for (const name of TRACKS[track]) {
    const study = new Study(usualSubject(name, say));
    signal.addEventListener("abort", () => study.stop());
    await study.workOutFrom(1);
    signal.throwIfAborted();
    told.push({ name, slides: [...study.slides.values()] });
    onProgress([...told]);
  }
  return told;
}

function Card({ slide, place }: { slide: Slide; place: string }) {
  const { say } = useLesson();
  const picture = useMemo(() => pictureAt(slide, slide.run?.last ?? 0), [slide]);
  return (
    <section class="handout-card">
      <div class="lesson-figure framed" inert>
        <Figure picture={picture} isRacing={false} />
      </div>
      <div class="prose">
        <p>
          <span class="muted">{place} </span>
          {slide.question && <b>{say.predict} </b>}
          {withTerms(slide.text)}
        </p>
        {slide.question && (
          <ul>
            {slide.question.options.map((option) => (
              <li key={option}>{option}</li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}

/** On paper, the slides that step through a program become one paragraph above its listings. */
function Programs({ slides }: { slides: Slide[] }) {
  const { say } = useLesson();
  return (
    <section class="handout-programs">
      <h4>{say.program}</h4>
      <p class="prose">{withTerms(slides.map(({ text }) => text).join(" "))}</p>
      {Object.keys(slides[0].program ?? {}).map((file) => (
        <figure key={file}>
          <figcaption>{file}</figcaption>
          <pre lang="en">{SOURCES[file]}</pre>
        </figure>
      ))}
    </section>
  );
}

function PrintedChapter({ number, name, slides }: ToldChapter & { number: number }) {
  const { say } = useLesson();
  const programs = slides.filter(({ program }) => program);
  return (
    <>
      <h3>{say.chapter(number, say.titles[name])}</h3>
      <div class="handout-cards">
        {slides.map(
          (slide, index) => !slide.program && <Card key={index} slide={slide} place={`${number}.${index + 1}`} />,
        )}
      </div>
      {programs.length > 0 && <Programs slides={programs} />}
    </>
  );
}

export function Handout({ track, onClose }: { track: Track; onClose(): void }) {
  const { t, say, address } = useLesson();
  const title = useRef<HTMLHeadingElement>(null);
  const work = useWork<ToldChapter[], ToldChapter[]>((...control) => tellTrack(track, say, ...control), [track, say]);
  const told = work.result ?? work.progress ?? [];
  const isBusy = work.status === "working";
  const progress = say.handout.progress(told.length, TRACKS[track].length);

  useLayoutEffect(() => {
    title.current?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
    return address.cover(onClose);
  }, []);

  return (
    <div class="handout stack" aria-busy={isBusy}>
      <div class="buttons not-printed">
        <Button onClick={onClose}>{say.handout.close}</Button>
        <Button class="primary" blocked={!work.result && (work.error || progress)} onClick={() => print()}>
          {say.handout.print}
        </Button>
        <p class="muted" role="status">
          {isBusy && progress}
        </p>
        <ErrorNote message={work.error} />
        {work.error && <Button onClick={work.retry}>{t.tryAgain}</Button>}
      </div>
      <article class="on-paper">
        <h2 ref={title} tabIndex={-1}>
          {say.handout.titles[track]}
        </h2>
        {told.map((chapter, number) => (
          <PrintedChapter key={chapter.name} number={number} {...chapter} />
        ))}
      </article>
    </div>
  );
}
