// A slide's sentences, its question, and the verdict on the reader's prediction.

import "./prose.css";
import { useState } from "preact/hooks";
import type { Link } from "../../model/link";
import { Button, linkTo } from "../../ui";
import type { Slide } from "./chapter";
import { useLesson } from "./words";

/**
 * The reader's last prediction, and its verdict if this slide gives the answer.
 * @param subject A prediction counts only for the chapter and the board that it was made on.
 */
export function usePrediction(subject: string, slideNumber: number) {
  const [made, setMade] = useState<{ subject: string; slideNumber: number; choice: number; isRight: boolean }>();
  const current = made?.subject === subject ? made : undefined;
  return {
    choice: current?.choice,
    isRight: current?.slideNumber === slideNumber - 1 ? current.isRight : undefined,
    choose: (choice: number, isRight: boolean) => setMade({ subject, slideNumber, choice, isRight }),
  };
}

/** Picks out the new terms, which stand in square brackets, and keeps each sum on one line. */
export const withTerms = (text: string) =>
  text
    .replaceAll(/ ([=+×≤]) /g, "\u00a0$1\u00a0")
    .split(/[[\]]/)
    .map((part, index) => (index % 2 ? <dfn key={part}>{part}</dfn> : part));

interface ProseProps {
  slide: Slide | undefined;
  prediction: ReturnType<typeof usePrediction>;
  onChoose(choice: number): void;
  /** A link to put after the slide's sentences. */
  link: { text: string; keys: Partial<Link> } | undefined;
}

export function Prose({ slide, prediction: { choice, isRight }, onChoose, link }: ProseProps) {
  const { say, store } = useLesson();
  const verdict = isRight ? "right" : "wrong";
  return (
    <div class="prose stack snug not-in-figure">
      <p role="status">
        {slide?.question && <b>{say.predict} </b>}
        {slide && isRight !== undefined && <b class={verdict}>{say[verdict]} </b>}
        {slide && withTerms(slide.text)}
        {slide?.hint && <span class="muted not-presented not-printed"> {slide.hint}</span>}
        {slide && link && " "}
        {slide && link && (
          <a class="not-presented not-printed" href={linkTo({ ...link.keys, lang: store.state.lang })}>
            {link.text}
          </a>
        )}
      </p>
      {slide?.question && (
        <fieldset class="buttons" aria-label={say.predict}>
          {slide.question.options.map((option, index) => (
            <Button key={option} aria-pressed={index === choice} onClick={() => onChoose(index)}>
              {option}
            </Button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
