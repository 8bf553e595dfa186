import { useState } from "preact/hooks";
import { shuffle } from "#rules";
import { explain } from "../locales";
import { problemAt } from "../model/problems";
import { tell, tellNextMove } from "../model/story";
import { PlayerBoard } from "../parts/board/board";
import { GiveUpButton, MainButton, RedoButton, UndoButton } from "../parts/board/buttons";
import { BoardFigure } from "../parts/board/picture";
import { Timeline } from "../parts/timeline/timeline";
import { Button, ErrorNote, useSession } from "../ui";

/** The element's contents. */
export function ElementView() {
  const { t, store, player, answers } = useSession();
  const { game, survey } = player;
  const [given] = useState(game);
  const story = tell(t, answers);
  const failure = answers.solving?.phase === "failed" && explain(t, answers.solving.fault);
  // The reader's own moves are only counted, so that playing does not push the host's page about.
  const listsMoves = game.answer !== null || (game.puzzle === given.puzzle && given.path.moves !== "");

  return (
    <>
      <PlayerBoard hint={player.nextMove?.letters} />
      <div class="actions row">
        {game.challenge ? (
          <GiveUpButton />
        ) : (
          <>
            <MainButton blocked={survey.repair ? t.unsolvable : undefined} />
            <Button onClick={() => player.load(shuffle(survey.goal.text))}>{t.shuffle}</Button>
          </>
        )}
        <UndoButton />
        <RedoButton />
      </div>
      <ErrorNote message={failure || problemAt(t, store.state, "page")} />
      <div class="heading row">
        <div class="grow" role="status" aria-live={store.state.playing ? "off" : "polite"}>
          <b class="title">{survey.repair ? t.unsolvable : story.title}</b>
          <p>{game.challenge ? story.text : tellNextMove(t, answers)}</p>
        </div>
        <BoardFigure position={survey.goal} caption={t.goal} />
      </div>
      {listsMoves && <Timeline lostGround={story.lostGround} />}
    </>
  );
}
