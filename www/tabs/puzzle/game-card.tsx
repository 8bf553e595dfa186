import "./game-card.css";
import { limits } from "#rules";
import type { Answer } from "../../model/game";
import { problemAt, report } from "../../model/problems";
import { type Story, tell } from "../../model/story";
import { BoardFigure } from "../../parts/board/picture";
import { Timeline } from "../../parts/timeline/timeline";
import { ask } from "../../solver/client";
import { afterMoment, Button, copyText, ErrorNote, IconButton, useFirstScreen, useWork } from "../../ui";

/** The verdict on the game or the answer, and its moves. */
export function GameCard({ isRoomy, onExport }: { isRoomy: boolean; onExport(): void }) {
  const { t, store, player, answers, intake } = useFirstScreen();
  const { game, line, isVeiled } = player;
  const refused = intake.refusedField;
  const story: Story = refused ? { title: t.notTaken[refused], text: t.notTakenText } : tell(t, answers);
  // Under text that was refused, the last board's answer would pass for its own.
  const answer = refused || isVeiled ? null : game.answer;
  const hasMoves = line.moves !== "" && answer === game.answer;

  async function copyMoves() {
    const moves = store.state.notation === "tiles" ? player.tiles.join(" ") : line.moves;
    if (await copyText(moves)) store.set({ toast: (words) => words.copied });
    else report(store, "copy", (words) => words.copyRefused(moves), game.answer ?? game.path);
  }

  function giveUp() {
    player.giveUp();
    answers.solveFrom();
  }

  return (
    <div class="card stack game-card">
      <div class="heading">
        <div class="stack tight" role="status">
          <h2>{story.title}</h2>
          {story.text && <p class="muted">{story.text}</p>}
        </div>
        {/* The board points the way along an answer, so the moves need the room more than the goal does. */}
        {!answer && !refused && <BoardFigure position={player.survey.goal} caption={t.goal} />}
        {answer && <IconButton icon="close" name={t.closeAnswer} onClick={() => player.closeAnswer()} />}
      </div>
      {hasMoves && (
        <Timeline isRoomy={isRoomy} lostGround={story.lostGround}>
          <div class="buttons">
            <Button onClick={copyMoves}>{t.copyMoves}</Button>
            <Button onClick={onExport}>{t.export}</Button>
          </div>
        </Timeline>
      )}
      <ErrorNote message={problemAt(t, store.state, "copy")} />
      {story.review && <p class="muted">{story.review}</p>}
      {story.offer && (
        <div>
          <Button onClick={() => answers.solveFrom()}>{story.offer}</Button>
        </div>
      )}
      {game.challenge && (
        <div>
          <Button onClick={giveUp}>{t.giveUp}</Button>
        </div>
      )}
      {answer && player.position.cells.length <= limits().tableCells && <OtherSolutions answer={answer} />}
    </div>
  );
}

/** How many shortest solutions there are, and a button for the next. The answer is whole without this, so a failure goes unsaid. */
function OtherSolutions({ answer }: { answer: Answer }) {
  const { t, player, answers } = useFirstScreen();
  const { start } = answer;
  const goal = player.survey.goal.text;
  const isShortest = answers.judge(answer) === "shortest";
  const { result: solutions = [] } = useWork(
    isShortest && ((signal) => afterMoment().then(() => ask("solutions", { start, goal }, signal))),
    [start, goal],
  );
  const place = solutions.indexOf(answer.moves);
  const playNext = () =>
    player.follow({ ...answer, moves: solutions[(place + 1) % solutions.length], kind: "shortest" });
  // Its room is kept from the start, so that nothing moves when the count arrives.
  return isShortest ? (
    <div class="spread others">
      <span role="status">{place >= 0 && t.oneOf(solutions.length, place + 1)}</span>
      {solutions.length > 1 && (
        <Button once onClick={playNext}>
          {t.playAnother}
        </Button>
      )}
    </div>
  ) : null;
}
