// A slide's sentences, its question, and the verdict on the reader's prediction.

import "./prose.css";
import { useState } from "preact/hooks";
import { Button, linkTo } from "../../ui";
import type { Chapter, Slide } from "./chapter";
import type { Study } from "./study";
import { useLesson } from "./words";

/** A prediction counts only for the chapter and the board that it was made on. */
export function usePrediction(study: Study | undefined) {
  const [made, setMade] = useState<{ study?: Study; choice?: number }>({});
  return {
    choice: made.study === study ? made.choice : undefined,
    choose: (choice: number) => setMade({ study, choice }),
  };
}

/** Picks out the new terms, which stand in square brackets, and keeps each sum on one line. */
const withTerms = (text: string) =>
  text
    .replaceAll(/ ([=+×]) /g, "\u00a0$1\u00a0")
    .split(/[[\]]/)
    .map((part, index) => (index % 2 ? <dfn key={part}>{part}</dfn> : part));

interface ProseProps {
  slide: Slide | undefined;
  /** The question that this slide answers, if there is one. */
  answered: Slide["question"];
  choice: number | undefined;
  onChoose(choice: number): void;
  /** The task of the lab that this slide leads to, if there is one. */
  task: Chapter["task"];
}

export function Prose({ slide, answered, choice, onChoose, task }: ProseProps) {
  const { say, store } = useLesson();
  const verdict = answered && choice !== undefined && (choice === answered.right ? "right" : "wrong");
  return (
    <div class="prose stack snug not-in-figure">
      <p role="status">
        {slide?.question && <b>{say.predict} </b>}
        {verdict && <b class={verdict}>{say[verdict]} </b>}
        {slide && withTerms(slide.text)}
        {slide?.hint && <span class="muted not-presented not-printed"> {slide.hint}</span>}
        {slide && task && " "}
        {slide && task && (
          <a
            class="not-presented not-printed"
            href={linkTo({ view: "exercises", exercise: "program", task, lang: store.state.lang })}
          >
            {say.writeIt[task]}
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
