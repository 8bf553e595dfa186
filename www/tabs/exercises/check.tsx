import { signal } from "@preact/signals";
import type { Check } from "#solver";
import { explain, faultOf } from "../../locales";
import { keptSignal } from "../../model/kept";
import { ask } from "../../solver/client";
import { Button, Field, useApp } from "../../ui";
import { Outcome, useMarking } from "./marking";

/** Seconds to look for a shorter answer on a large board. */
const TIME_LIMIT = 5;

/** The most letters that are shown back. */
const MOST_SHOWN = 300;

/** With these faults the answer was understood, and is wrong. With any other, it could not be read. */
const WRONG_ANSWERS = ["tile-cannot-move", "tile-goes-elsewhere", "board-jumps", "wrong-length"];

const answer = keptSignal("eight-answer", "");
const handedIn = signal<unknown[] | undefined>(undefined);

function Verdict({ mark }: { mark: Check }) {
  const { t, player } = useApp();
  const { verdict, moves, firstIllegal, firstWasted } = mark;
  const length = mark.statedLength ?? moves.length;
  const isMisread = ["opposite-letters", "backwards", "from-goal"].includes(verdict);
  const faulty = isMisread ? [] : [firstWasted, firstIllegal];
  const legal = moves.slice(0, firstIllegal ? firstIllegal - 1 : undefined);
  const watch = () => player.load(player.puzzle.board, { moves: legal }, { view: "solve", playing: true });
  return (
    <>
      <Outcome isCorrect={mark.correct} isUndecided={verdict === "unproved"} />
      <p>
        {t.verdicts[verdict](length, mark.shortestLength ?? mark.shorterLength ?? 0, firstIllegal ?? 0)}{" "}
        {!isMisread && firstWasted !== null && t.firstWasted(firstWasted)}
      </p>
      <p class="marked-moves" aria-hidden="true">
        {Array.from(moves.slice(0, MOST_SHOWN), (letter, index) =>
          faulty.includes(index + 1) ? <mark key={index}>{letter}</mark> : letter,
        )}
        {moves.length > MOST_SHOWN && "…"}
      </p>
      {legal && <Button onClick={watch}>{t.watchIt}</Button>}
    </>
  );
}

export function CheckAnswer() {
  const { t, player } = useApp();
  const { board } = player.puzzle;
  const goal = player.survey.goal.text;
  // No moves at all is only an answer for a board that is solved already.
  const isEmpty = !answer.value.trim() && board !== goal;
  const marking = useMarking(
    handedIn,
    () => [player.puzzle.board, player.survey.goal.text, answer.value],
    async (signal) =>
      isEmpty
        ? undefined
        : ask("check", { board, answer: answer.value, options: { goal, timeLimit: TIME_LIMIT } }, signal),
  );
  const { status, result, fault } = marking;
  const isWrong = status === "failed" && WRONG_ANSWERS.includes(faultOf(fault).code);
  const error = status === "failed" ? !isWrong && explain(t, fault) : status === "done" && isEmpty && t.emptyAnswer;

  function type(text: string) {
    answer.value = text;
  }

  return (
    <section class="card stack">
      <h2>{t.exercises.check}</h2>
      <p class="muted">{t.checkTask(board, goal)}</p>
      <Field
        label={t.yourAnswer}
        rows={3}
        placeholder={t.answerExample}
        value={answer.value}
        error={error}
        onType={type}
        onEnter={marking.handIn}
      />
      <Button class="primary" onClick={marking.handIn}>
        {t.check}
      </Button>
      <div class="stack" role="status">
        {status === "working" && <p class="belated">{t.checking}</p>}
        {result && <Verdict mark={result} />}
        {isWrong && <Outcome isCorrect={false} />}
        {isWrong && <p>{explain(t, fault)}</p>}
      </div>
    </section>
  );
}
