// "Enter my puzzle". This chooses the step to show, and runs the slow work between the steps.

import "./entry.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { explain, type Words } from "../../locales";
import { type Draft, draftOf, emptyDraft, type Shot, withGoalOf } from "../../model/draft";
import { GAP } from "../../model/filling";
import { pictureFor, savePictures } from "../../model/pictures";
import type { Entering } from "../../model/store";
import { Button, ErrorNote, FileButton, Segments, useApp, useWork } from "../../ui";
import { Dialog } from "../../ui/dialog";
import { CornersScreen } from "./corners";
import { MOST_MEGABYTES, MOST_MEGAPIXELS, openPicture, openShot } from "./images";
import { keptDraft } from "./kept-draft";
import { NumbersScreen } from "./numbers";
import { PiecesScreen, PositionScreen } from "./pieces";
import { findAndRead, type Known, readOutlined } from "./reading";
import type { Size } from "./sizes";
import { StartScreen } from "./start";

type Step =
  | { name: "start" }
  | { name: "tiles" }
  | { name: "corners"; shot: Shot; isUnfound?: boolean }
  | { name: "finished"; shot: Shot };

/** Slow work, which ends by going on to some step. */
type Job = (signal: AbortSignal) => Promise<void>;

function explainFault(t: Words, fault: unknown) {
  const { code, name } = Object(fault);
  const messages: Record<string, string> = {
    "not-an-image": t.entry.notAnImage(name),
    "image-too-heavy": t.entry.tooHeavy(name, MOST_MEGABYTES),
    "image-too-large": t.entry.tooLarge(name, MOST_MEGAPIXELS),
    "reader-failed": t.entry.readerFailed,
  };
  return messages[code] ?? explain(t, fault);
}

export function EntryDialog({ request, onClose }: { request: Entering; onClose(): void }) {
  const { t, store, player, intake } = useApp();
  const draft = keptDraft.value;
  const [step, setStep] = useState<Step>({ name: "start" });
  const [job, setJob] = useState<{ run: Job }>();
  const work = useWork(job?.run, [job]);
  const begin = (run: Job) => setJob({ run });

  /** Going anywhere ends the work that was going on, and takes away its error. */
  function goTo(next: Step) {
    setStep(next);
    setJob(undefined);
  }

  function show(next: Draft) {
    keptDraft.value = next;
    goTo({ name: "tiles" });
  }

  function chooseSize({ rows, columns }: Size) {
    const isSame = draft?.board.rows === rows && draft.board.columns === columns && draft.board.cells.includes(null);
    show(isSame ? draft : emptyDraft(rows, columns));
  }

  function openPhoto(file: File) {
    begin(async (signal) => {
      const shot = await openShot(file);
      const read = await findAndRead(shot, signal);
      if (read) show(request.isCorrection ? withGoalOf(draft, read) : read);
      else goTo({ name: "corners", shot, isUnfound: true });
    });
  }

  function readAgain(photo: Shot, known: Known) {
    const isSamePuzzle = request.isCorrection || photo.image === draft?.photo?.image;
    begin(async (signal) => {
      const read = await readOutlined(photo, known, signal);
      show(isSamePuzzle ? withGoalOf(draft, read) : read);
    });
  }

  function playWithPicture(file: File) {
    begin(async (signal) => {
      const own = await openPicture(file);
      signal.throwIfAborted();
      if (!savePictures({ own })) store.set({ toast: () => t.entry.notStored });
      if (player.puzzle.entered || player.isSolved) await intake.shuffle("page");
      store.set({ view: "solve", entering: null });
    });
  }

  useLayoutEffect(() => {
    const onScreen = { ...player.puzzle, board: player.position.text };
    if (request.image) openPhoto(request.image);
    else if (request.isCorrection) show(draftOf(onScreen, onScreen.entered ? pictureFor(player.puzzle) : undefined));
  }, [request]);

  function screen() {
    const toStart = () => goTo({ name: "start" });
    const toTiles = () => goTo({ name: "tiles" });
    if (step.name === "corners") {
      const { shot, isUnfound } = step;
      // Numbers that could not be read inside a wrong outline may have passed for a picture.
      const known = draft?.kind === "picture" ? { finished: draft?.finished } : { kind: draft?.kind };
      return (
        <CornersScreen
          key={shot.image}
          shot={shot}
          instruction={isUnfound ? t.entry.notFound : t.entry.dragCorners}
          onDone={(photo) => readAgain(photo, isUnfound ? {} : known)}
          onBack={isUnfound ? toStart : toTiles}
        />
      );
    }
    if (step.name === "start" || !draft) {
      const hasWork = draft?.board.cells.some((cell) => cell !== null);
      return (
        <StartScreen
          onSize={chooseSize}
          onPhoto={openPhoto}
          onOwnPicture={playWithPicture}
          onResume={hasWork ? toTiles : undefined}
        />
      );
    }

    const { photo, kind, finished, board } = draft;
    const shared = { draft, onChange: show, onBack: toStart };
    if (!photo) {
      const TilesScreen = kind === "numbers" ? NumbersScreen : PositionScreen;
      const newPhoto = draft.isCorrection && (
        <div class="buttons small centred">
          <FileButton id="photo" accept="image/*" label={t.entry.newPhoto} onOpen={openPhoto} />
        </div>
      );
      return <TilesScreen {...shared} photoTools={newPhoto} />;
    }
    if (step.name === "finished") {
      const match = (shot: Shot) => readAgain(photo, { kind, gap: board.cells.indexOf(GAP), finished: shot });
      return (
        <CornersScreen shot={step.shot} instruction={t.entry.cropFinished} hasSize onDone={match} onBack={toTiles} />
      );
    }
    const photoTools = (
      <div class="spread small">
        <Segments
          name={t.entry.tilesHave}
          labels={t.entry.kinds}
          value={kind}
          onChoose={(chosen) => chosen !== kind && readAgain(photo, { kind: chosen, finished })}
        />
        <Button onClick={() => goTo({ name: "corners", shot: photo })}>{t.entry.adjust}</Button>
      </div>
    );
    if (kind === "numbers") return <NumbersScreen {...shared} photoTools={photoTools} />;
    function openFinished(file: File) {
      begin(async (signal) => {
        const shot = await openShot(file);
        signal.throwIfAborted();
        goTo({
          name: "finished",
          shot: { ...shot, outline: { ...shot.outline, rows: board.rows, columns: board.columns } },
        });
      });
    }
    return <PiecesScreen {...shared} photoTools={photoTools} onFinishedPicture={openFinished} />;
  }

  const isWorking = work.status === "working";
  return (
    <Dialog title={request.isCorrection ? t.entry.correction : t.enterPuzzle} class="entry" onClose={onClose}>
      <ErrorNote message={work.status === "failed" && explainFault(t, work.fault)} />
      <div class="entry-body stack tight" tabIndex={-1} inert={isWorking}>
        {screen()}
      </div>
      {isWorking && (
        <div class="entry-wait card stack tight belated">
          <p role="status">{t.entry.working}</p>
          <progress aria-label={t.entry.working} />
          <Button onClick={() => setJob(undefined)}>{t.cancel}</Button>
        </div>
      )}
    </Dialog>
  );
}
