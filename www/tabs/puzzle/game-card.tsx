import "./game-card.css";
import { limits } from "#rules";
import type { Answer } from "../../model/game";
import { pictureFor } from "../../model/pictures";
import { type Story, tell } from "../../model/story";
import { GiveUpButton } from "../../parts/board/buttons";
import { BoardFigure } from "../../parts/board/picture";
import { Timeline } from "../../parts/timeline/timeline";
import { ask } from "../../solver/client";
import { afterMoment, Button, CopyButton, IconButton, onDemand, useFirstScreen, useWork } from "../../ui";

const Ending = onDemand(async () => (await import("./ending")).Ending);

/** The verdict on the game or the answer, and its moves. */
export function GameCard({ isRoomy, onExport }: { isRoomy: boolean; onExport(): void }) {
  const { t, player, answers, intake } = useFirstScreen();
  const { game, line, isVeiled } = player;
  const refused = intake.refusedField;
  const story: Story = refused ? { title: t.notTaken[refused], text: t.notTakenText } : tell(t, answers);
  // Under text that was refused, the last board's answer would pass for its own.
  const answer = refused || isVeiled ? null : game.answer;
  const hasMoves = line.moves !== "" && answer === game.answer;

  const movesAsText = player.notation === "tiles" ? player.tiles.join(" ") : line.moves;

  return (
    <div class="card stack tight game-card">
      <div class="heading row top">
        <div class="stack tight grow" role="status">
          <h2>{story.title}</h2>
          {story.text && <p class="muted">{story.text}</p>}
        </div>
        {/* The board points the way along an answer, so the moves need the room more than the goal does. */}
        {!answer && !refused && !player.hasWon && <GoalFigure />}
        {answer && <IconButton icon="close" name={t.closeAnswer} onClick={() => player.closeAnswer()} />}
      </div>
      {player.hasWon && !refused && <Ending />}
      {hasMoves && (
        <Timeline isRoomy={isRoomy} lostGround={story.lostGround}>
          <div class="buttons">
            <CopyButton label={t.copyMoves} text={movesAsText} showsText />
            <Button onClick={onExport}>{t.export}</Button>
          </div>
        </Timeline>
      )}
      {story.review && <p class="muted">{story.review}</p>}
      {answer && game.puzzle.entered && <p class="muted small">{t.movesAndSteps}</p>}
      {story.offer && <Button onClick={() => answers.solveFrom()}>{story.offer}</Button>}
      {game.challenge && <GiveUpButton />}
      {answer && player.position.cells.length <= limits().tableCells && <OtherSolutions answer={answer} />}
    </div>
  );
}

export function GoalFigure() {
  const { t, player } = useFirstScreen();
  const picture = pictureFor(player.puzzle);
  if (!picture) return <BoardFigure position={player.survey.goal} missing={player.puzzle.missing} caption={t.goal} />;
  const { rows, columns } = player.position;
  return (
    <figure>
      <img class="picture" src={picture} alt="" style={{ aspectRatio: columns / rows }} />
      <figcaption>{t.goal}</figcaption>
    </figure>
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
  return isShortest ? (
    <div class="others buttons compact not-presented">
      <span class="muted" role="status">
        {place >= 0 && t.oneOf(solutions.length, place + 1)}
      </span>
      {solutions.length > 1 && (
        <Button once onClick={playNext}>
          {t.playAnother}
        </Button>
      )}
    </div>
  ) : null;
}
