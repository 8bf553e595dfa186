import "./predict.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { play } from "#rules";
import { keptSignal } from "../../model/kept";
import type { Player } from "../../model/player";
import { Picture } from "../../parts/board/picture";
import { Obstacle, RecordingStatus, useRecording } from "../../parts/recording/recording";
import { Choices, useLinkedChoices } from "../../parts/rules/choices";
import { tieBreak } from "../../trace/pseudocode";
import { GOAL, type Replay, START } from "../../trace/replay";
import { Button, useApp } from "../../ui";
import { Outcome } from "./marking";
import { explainNext, factsOf, nextQuestion, type Question } from "./quiz";

/** Where the student is in one search, and the node that they chose at each step. The score is worked out from these. */
const answers = keptSignal<{ search: string; step: number; chosen: Record<number, number> }>("eight-quiz", {
  search: "",
  step: 0,
  chosen: {},
});

interface CandidatesProps {
  replay: Replay;
  question: Question;
  chosen: number | undefined;
  onChoose(node: number): void;
}

function Candidates({ replay, question: { step, nodes, queued }, chosen, onChoose }: CandidatesProps) {
  const { t } = useApp();
  const { plan, expanded, side } = replay.trace;
  const { roots, frontier, informed } = plan.profile;
  const isAnswered = chosen !== undefined;
  const markOf = (node: number) => (node === expanded[step] ? "right" : node === chosen ? "wrong" : undefined);
  return (
    <>
      <p>{t.predictQuestion(step, frontier === "single")}</p>
      {roots === "both" && frontier === "queue" && <p class="muted">{t.queueSizes(queued[START], queued[GOAL])}</p>}
      <p class="muted small">{`${tieBreak(t, plan)} ${t.moveOrder(plan.order, plan.rules.countUndo)}`}</p>
      <div class="buttons top">
        {nodes.map((node) => (
          <Button
            key={node}
            once
            class={`candidate small side-${side[node]}`}
            blocked={isAnswered && t.answered}
            data-mark={isAnswered ? markOf(node) : undefined}
            onClick={() => onChoose(node)}
          >
            <Picture position={replay.position(node)} />
            {t.candidate(factsOf(replay, node), informed, roots === "both").map((line) => (
              <span key={line}>{line}</span>
            ))}
          </Button>
        ))}
      </div>
    </>
  );
}

function Quiz({ replay }: { replay: Replay }) {
  const { t, store } = useApp();
  const { expanded, plan } = replay.trace;
  const search = JSON.stringify([replay.start.text, plan]);
  const chosen = answers.value.search === search ? answers.value.chosen : {};
  const asked = Object.keys(chosen).length;
  const right = Object.entries(chosen).filter(([step, node]) => expanded[Number(step)] === node).length;
  const { step } = store.state;
  // A link from the Algorithms tab may have its step at the end, and a quiz should open on a question.
  const question = useMemo(
    () => nextQuestion(replay, step) ?? (asked === 0 ? nextQuestion(replay, 0) : undefined),
    [replay, step, asked === 0],
  );
  // The Algorithms tab moves the same step, which must not use up the questions of a quiz that has begun.
  useLayoutEffect(() => {
    if (asked > 0) store.set({ step: answers.value.step });
  }, [search]);
  const answer = question && chosen[question.step];

  // Each press takes away the button that was pressed, so the focus goes on to the next one that is needed.
  const box = useRef<HTMLDivElement>(null);
  const wasPressed = useRef(false);
  useLayoutEffect(() => {
    if (wasPressed.current) box.current?.querySelector<HTMLElement>("button:not([aria-disabled])")?.focus();
    wasPressed.current = false;
  });

  function goTo(step: number, answered: typeof chosen) {
    wasPressed.current = true;
    answers.value = { search, step, chosen: answered };
    store.set({ step });
  }

  return (
    <div ref={box} class="stack">
      {question && (
        <Candidates
          replay={replay}
          question={question}
          chosen={answer}
          onChoose={(node) => goTo(question.step, { ...chosen, [question.step]: node })}
        />
      )}
      <div class="stack" role="status">
        {question && answer !== undefined && (
          <>
            <Outcome isCorrect={answer === expanded[question.step]} />
            <p>
              {explainNext(t, replay, question.step)} {t.predict.joined(factsOf(replay, expanded[question.step]))}
            </p>
          </>
        )}
        {!question && <p>{t.predictDone(right, asked)}</p>}
      </div>
      <div class="buttons">
        {question && answer !== undefined && (
          <Button class="primary" onClick={() => goTo(question.step + 1, chosen)}>
            {t.nextQuestion}
          </Button>
        )}
        {question && asked > 0 && <span>{t.score(right, asked)}</span>}
        {asked > 0 && (
          <Button class={question && "quiet"} onClick={() => goTo(0, {})}>
            {t.startAgain}
          </Button>
        )}
      </div>
    </div>
  );
}

/** The board on screen, or the puzzle's start if the tiles have already reached the goal. */
export const startOfQuiz = (player: Player) => (player.isSolved ? play(player.puzzle.board, "") : player.position);

export function Predict() {
  const { t, player } = useApp();
  const linked = useLinkedChoices();
  const start = startOfQuiz(player);
  const isSearchable = !player.survey.repair && start.text !== player.survey.goal.text;
  const recorder = useRecording(isSearchable ? start : undefined, player.goal, linked.choices);
  return (
    <section class="card stack">
      <h2>{t.exercises.predict}</h2>
      <Choices {...linked} />
      {isSearchable ? <RecordingStatus recorder={recorder} /> : <Obstacle />}
      {recorder.result && <Quiz replay={recorder.result} />}
    </section>
  );
}
