import "./files.css";
import { useMemo, useState } from "preact/hooks";
import { play } from "#rules";
import type { BoardList } from "#solver";
import { saveFile } from "../../export/files";
import { explain, type Words } from "../../locales";
import type { Listing, Solved } from "../../model/listing";
import { tellLength } from "../../model/story";
import { Picture } from "../../parts/board/picture";
import { ask } from "../../solver/client";
import { Button, CopyButton, ErrorNote, useApp, useWork } from "../../ui";
import { Dialog } from "../../ui/dialog";
import { type SavedFile, SaveFallback } from "../save-fallback";
import { answersAsText, type ListProgress, solveRest } from "./solve-all";

/** Larger boards are listed by their size, since a thumbnail of one cannot be read. */
const MOST_PICTURED_CELLS = 25;

const nameGoal = (t: Words, goal: string) => t.listGoal((t.presets as Record<string, string>)[goal] ?? goal);

/** Lists the boards of a file or a paste, to pick one or solve them all. */
export function ListDialog({ listing, onClose }: { listing: Listing; onClose(): void }) {
  const { t, intake } = useApp();
  const { entries, more, mayBePair, undecodedLine } = listing.list;
  const boards = entries.filter((entry) => "board" in entry);
  const help = [
    boards.length > 0 && t.listHelp,
    more && t.listCut(entries.length),
    boards.some((entry) => !entry.goal) && nameGoal(t, listing.goal),
  ];
  const pickPair = () => intake.pick(listing, { ...boards[0], goal: boards[1].board });
  return (
    <Dialog title={t.listTitle(boards.length, entries.length - boards.length)} onClose={onClose}>
      {undecodedLine !== undefined && <p class="card">{t.undecoded(undecodedLine)}</p>}
      {mayBePair && (
        <div class="card stack tight">
          <p>{t.mayBePair}</p>
          <Button class="primary" autofocus onClick={pickPair}>
            {t.useAsGoal}
          </Button>
        </div>
      )}
      <p class="muted">{help.filter(Boolean).join(" ")}</p>
      {boards.length > 0 && <SolveAll key={listing} listing={listing} />}
      <ol class="board-list stack tight">
        {entries.map((entry, index) => (
          <Row key={entry} listing={listing} entry={entry} solved={listing.solved.value[index]} />
        ))}
      </ol>
    </Dialog>
  );
}

function SolveAll({ listing }: { listing: Listing }) {
  const { t } = useApp();
  const { entries, mayBePair } = listing.list;
  const solved = listing.solved.value;
  const [isAsked, setAsked] = useState(false);
  const work = useWork<void, ListProgress>(
    isAsked && ((signal, report) => solveRest(ask, listing, signal, report)),
    [],
  );
  const [saved, setSaved] = useState<SavedFile>();
  const isWorking = work.status === "working";
  const next = entries[solved.length];

  function save() {
    const file = { name: "eight-answers.txt", contents: new Blob([answersAsText(solved)], { type: "text/plain" }) };
    saveFile(file.name, file.contents);
    setSaved(file);
  }

  function describeProgress() {
    const sofar = t.answeredSoFar(solved.length, entries.length);
    if (!isWorking || !work.progress?.expanded || !next || "fault" in next) return sofar;
    return `${sofar} ${t.onLine(next.line)} · ${t.searchProgress(work.progress.lowerBound, work.progress.expanded)}`;
  }

  const start = () => (isAsked ? work.retry() : setAsked(true));
  const startLabel = solved.length > 0 ? t.solveRest : t.solveAll;
  return (
    <>
      <div class="buttons" tabIndex={-1}>
        {next && (
          <Button
            once
            class={isWorking || mayBePair ? "" : "primary"}
            autofocus={!mayBePair}
            onClick={isWorking ? work.cancel : start}
          >
            {isWorking ? t.cancel : startLabel}
          </Button>
        )}
        {/* The answers so far can be had even if the rest were cancelled. */}
        {!isWorking && solved.length > 0 && (
          <>
            <CopyButton label={t.copyAnswers} text={answersAsText(solved)} />
            <Button onClick={save}>{t.saveAnswers}</Button>
          </>
        )}
      </div>
      {(isAsked || solved.length > 0) && <p class="muted">{describeProgress()}</p>}
      <ErrorNote message={work.error} />
      {saved && <SaveFallback {...saved} />}
    </>
  );
}

function Row({ listing, entry, solved }: { listing: Listing; entry: BoardList["entries"][number]; solved?: Solved }) {
  const { t, intake } = useApp();
  // There may be a thousand rows, and each new answer changes only one of them.
  return useMemo(() => {
    if ("fault" in entry) {
      return (
        <li class="refused">
          {entry.fault.line && <span class="muted">{t.onLine(entry.fault.line)}</span>}
          <p class="wrong">{explain(t, { ...entry.fault, line: 0, column: 0 })}</p>
        </li>
      );
    }
    const position = play(entry.board, "");
    const isPictured = position.cells.length <= MOST_PICTURED_CELLS;
    return (
      <li>
        <Button class="row" onClick={() => intake.pick(listing, entry)}>
          {isPictured ? <Picture position={position} name={entry.board} /> : position.size}
          <span class="stack snug grow">
            <span>{t.onLine(entry.line)}</span>
            {entry.goal && <span class="muted">{nameGoal(t, entry.goal)}</span>}
            {solved && <Answer solved={solved} />}
          </span>
        </Button>
      </li>
    );
  }, [t, entry, solved]);
}

function Answer({ solved }: { solved: Solved }) {
  const { t } = useApp();
  if (solved.kind === "unsolvable") return <span>{t.unsolvable}</span>;
  if (solved.kind === "invalid") return <span>{explain(t, solved.fault)}</span>;
  const { moves, lowerBound } = solved;
  return (
    <span>
      <b>{tellLength(t, moves.length, lowerBound === moves.length ? undefined : lowerBound)}</b> {moves}
    </span>
  );
}
