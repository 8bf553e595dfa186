import { dailyBoard, today } from "../../model/days";
import type { Player } from "../../model/player";
import { Button, useFirstScreen } from "../../ui";

export function playToday(player: Player) {
  const daily = today();
  player.load(dailyBoard(daily), { goal: "last", daily }, { coach: false });
}

/** These buttons may be a long way down the page, and what they open is at its top. */
const goToTop = () => scrollTo({ top: 0 });

/** The buttons that lead on from a puzzle: to the coach, to today's puzzle, and to the records. */
export function Offers({ onRecords }: { onRecords(): void }) {
  const { t, store, player, intake } = useFirstScreen();
  const { challenge, contest, score } = player.game;

  async function teach() {
    if (!(await intake.settle())) return;
    // A solved board has nothing to teach, so the coach takes the one that it was solved from.
    if (player.isSolved) player.seek(0);
    if (player.game.answer) player.closeAnswer();
    if (player.isSolved) await intake.shuffle("page");
    store.set({ coach: true, playing: false }, true);
    goToTop();
  }

  function openToday() {
    playToday(player);
    goToTop();
  }

  return (
    <div class="offers buttons not-presented">
      {!challenge && !player.isCoached && !player.survey.repair && <Button onClick={teach}>{t.teachMe}</Button>}
      {player.isCoached && !player.puzzle.entered && (
        <Button onClick={() => intake.shuffle("page").then(goToTop)}>{t.shuffle}</Button>
      )}
      {!(challenge && contest?.daily === today()) && <Button onClick={openToday}>{t.todaysPuzzle}</Button>}
      {(score || contest?.daily) && <Button onClick={onRecords}>{t.myRecords}</Button>}
    </div>
  );
}
