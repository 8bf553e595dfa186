import "./puzzle.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { limits, play } from "#rules";
import type { Answers } from "../../model/answers";
import { pictureFor, pictures } from "../../model/pictures";
import { focusBoard, type Guidance, PlayerBoard } from "../../parts/board/board";
import { Unsolvable } from "../../parts/board/unsolvable";
import { loadTerrain } from "../../parts/map/terrain";
import { PuzzleFields } from "../../parts/setup/fields";
import { prepare } from "../../solver/client";
import {
  afterMoment,
  Button,
  Checkbox,
  dialogOnDemand,
  onDemand,
  prefersStillness,
  useClicker,
  useFirstScreen,
  useMedia,
  useWork,
} from "../../ui";
import { Controls, EnterButton } from "./controls";
import { GameCard } from "./game-card";
import { Offers, playToday } from "./offers";
import { SearchProgress } from "./progress";

const RouteMap = onDemand(async () => (await import("./route")).RouteMap);
const Guide = onDemand(async () => (await import("./guide")).Guide);
const Coach = onDemand(async () => (await import("./coach/index")).Coach);
const ContestCard = onDemand(async () => (await import("./contest-card")).ContestCard);
const RecordsDialog = dialogOnDemand(async () => (await import("../../dialogs/records/index")).RecordsDialog);
const PictureOptions = onDemand(async () => (await import("./picture-options")).PictureOptions);
const ExportPuzzle = dialogOnDemand(async () => (await import("./exports")).ExportPuzzle);

/** On a phone the fields are a screen below the board. */
function revealBoard() {
  if ((document.getElementById("board")?.getBoundingClientRect().top ?? 0) >= 0) return;
  // Leaving the field puts the keyboard away.
  if (document.activeElement?.closest(".fields")) focusBoard();
  scrollTo({ top: 0, behavior: prefersStillness() ? "auto" : "smooth" });
}

/** A clicker lets the class try the board first. After their moves comes the answer to the board that they were given. */
function stepForClass(answers: Answers, direction: 1 | -1) {
  const { player } = answers;
  const { game, line, isVeiled } = player;
  if (isVeiled) return direction > 0 ? player.unveil() : player.undo();
  if (direction < 0 && player.isOnAnswer && line.step === 0) return player.veil();
  const isSpent = direction > 0 && !game.answer && !game.challenge && line.step === line.moves.length;
  return isSpent ? answers.solveFrom(undefined, undefined, false) : player.stepBy(direction);
}

/** What there is to say of the board: that it cannot be solved, how far a search has come, or how the game stands. */
function Verdict({ isRoomy, onExport }: { isRoomy: boolean; onExport(): void }) {
  const { player, answers, intake } = useFirstScreen();
  const { solving } = answers;
  const isRefused = intake.refusedField !== undefined;
  const isSearching = solving !== undefined && !solving.settles && solving.phase !== "failed";
  const isStuck = Boolean(player.survey.repair) && !player.line.moves && !player.game.challenge && !isRefused;
  const isLeftToGuide = player.puzzle.entered && !player.line.moves && !isRefused;
  const hasContest = player.game.contest !== undefined && !isRefused;
  const isLeftToContest = hasContest && player.isChallenge;
  const hasGameCard = !isSearching && !isStuck && !isLeftToGuide && !isLeftToContest;
  return (
    <>
      {!isRefused && <Unsolvable />}
      {hasContest && <ContestCard />}
      {isSearching && <SearchProgress solving={solving} />}
      {hasGameCard && <GameCard isRoomy={isRoomy} onExport={onExport} />}
    </>
  );
}

/** The Puzzle tab: the board, and beside it the moves and what to make of them. */
export function PuzzleTab() {
  const { t, store, player, answers, intake } = useFirstScreen();
  const [isExporting, setExporting] = useState(false);
  const [showsRecords, setShowsRecords] = useState(false);
  const [guidance, setGuidance] = useState<Guidance>();
  const isRoomy = useMedia("(min-width: 761px) and (min-height: 481px)");
  useClicker((direction) => stepForClass(answers, direction));

  const { game, line, survey, finish, isVeiled, isCoached } = player;
  const { entered, missing } = player.puzzle;
  const picture = pictureFor(player.puzzle);
  const isLarge = player.position.cells.length > limits().tableCells;
  const hasRoute = (game.answer !== null || finish > 0) && line.start !== survey.goal.text;
  const showsMap = hasRoute && !entered && isRoomy && !isLarge && !isVeiled && intake.refusedField === undefined;
  // The first move is drawn before the worker is started for the map.
  const loadMap = (signal: AbortSignal) =>
    afterMoment(0).then(() => loadTerrain(play(line.start, ""), survey.goal, signal));
  const map = useWork(showsMap && loadMap, [line.start, survey.goal.text]);

  // A large board is solved in the worker, which takes longer to start than to find a first answer.
  useLayoutEffect(() => {
    if (isLarge) afterMoment().then(prepare);
  }, [isLarge]);

  async function openExport() {
    if (await intake.settle()) setExporting(true);
  }

  /** Closing a dialog returns to where the page was when it opened, and this one may lead to a new board. */
  function openRecords() {
    scrollTo({ top: 0 });
    setShowsRecords(true);
  }

  function leaveRecordsForToday() {
    setShowsRecords(false);
    playToday(player);
  }

  return (
    <div class="puzzle">
      <section class="controls stack" aria-label={t.puzzle}>
        <PlayerBoard
          takesArrows
          hint={intake.refusedField ? undefined : player.nextMove?.letters}
          onSlide={(letters) => player.slideMarked(letters)}
          missing={missing}
          picture={picture}
          hidesNumbers={pictures.value.hidesNumbers}
          {...guidance}
        />
        {!entered && !isCoached && <Controls onPress={revealBoard} />}
      </section>
      <div class="beside-board stack" tabIndex={-1}>
        {isCoached ? <Coach onGuide={setGuidance} /> : entered && <Guide />}
        <Verdict isRoomy={isRoomy} onExport={openExport} />
        {picture && <PictureOptions />}
        {entered && (
          <div class="buttons">
            <EnterButton />
            <Button onClick={() => intake.shuffle("page").then(revealBoard)}>{t.shuffle}</Button>
          </div>
        )}
        {showsMap && <RouteMap map={map} />}
        <Offers onRecords={openRecords} />
        {missing ? <p class="help small muted">{t.renumbered(missing)}</p> : null}
        <PuzzleFields onEntered={revealBoard}>
          <Checkbox label={t.showMeter} checked={store.state.meter} onChange={(meter) => store.set({ meter })} />
          <Button onClick={openExport}>{t.savePicture}</Button>
          <Button onClick={openRecords}>{t.myRecords}</Button>
        </PuzzleFields>
        <ul class="help stack tight small muted not-presented" hidden={entered}>
          {t.help.map((advice) => (
            <li key={advice}>{advice}</li>
          ))}
        </ul>
      </div>
      {isExporting && <ExportPuzzle onClose={() => setExporting(false)} />}
      {showsRecords && <RecordsDialog onPlayToday={leaveRecordsForToday} onClose={() => setShowsRecords(false)} />}
    </div>
  );
}
