// A worksheet and its answer key. Its link holds the boards themselves.

import { useMemo, useState } from "preact/hooks";
import { play, readGoal, solveSmall } from "#rules";
import { PrintFallback, type SavedFile, SaveFallback } from "../../../dialogs/save-fallback";
import { fileName } from "../../../export/caption";
import { saveFile } from "../../../export/files";
import { textFile } from "../../../export/formats";
import { explain, faultOf, type Words } from "../../../locales";
import { type Exam, keysOfExam } from "../../../model/exam";
import { boardsIn } from "../../../model/sheet";
import { ask } from "../../../solver/client";
import { searchFor } from "../../../trace/algorithms";
import type { Replay } from "../../../trace/replay";
import { Button, ErrorNote, linkTo, Segments, useApp, useWork } from "../../../ui";
import { goesStraight, hasTie, type SheetFault } from "./boards";
import { topicOf, WorksheetForm } from "./form";
import { examToLatex } from "./latex";
import { record, useMaking } from "./making";
import { type Findings, type KeyLine, type Page, pagesOf } from "./pages";
import { Paper } from "./paper";
import { printPaper, usePrintedSide } from "./printing";
import { estimate, hasConflict, isSolvable } from "./workings";

/** The link to an exam, with nothing of the puzzle that happens to be on screen. */
function linkToExam(exam: Exam) {
  const puzzle = { board: boardsIn(exam.sheet)[0], goal: readGoal(exam.sheetGoal, exam.sheetGoal) };
  return linkTo({ ...puzzle, view: "exercises", exercise: "worksheet", ...keysOfExam(exam, puzzle) });
}

async function solveAll({ sheet, sheetGoal: goal }: Exam, signal: AbortSignal, onProgress: (lines: KeyLine[]) => void) {
  const lines: KeyLine[] = [];
  for (const board of boardsIn(sheet)) {
    const moves = solveSmall(board, goal);
    lines.push(moves === undefined ? await ask("solve", { board, options: { goal } }, signal) : { moves });
    onProgress([...lines]);
  }
  return lines;
}

/** How alike the variants are, and how well they test the search. */
function appraiseSearches(t: Words, replays: Replay[], expansions: number) {
  const results = replays.map(({ trace }) => trace.result);
  const efforts = results.map(({ stats }) => stats.expanded);
  const isCounted = results.every(({ reason }) => !reason || reason === "exhausted");
  const tied = replays.filter((replay) => hasTie(replay, expansions)).length;
  const straight = replays.filter((replay) => goesStraight(replay, expansions)).length;
  const sentences = [
    isCounted && t.variantEffort(Math.min(...efforts), Math.max(...efforts)),
    replays[0].profile.frontier === "priority" && t.variantTies(tied),
    straight > 0 && t.variantsStraight(straight),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** What the teacher should know of the present boards. This is never printed. */
function appraise(t: Words, { question, sheet, sheetGoal, expansions }: Exam, { replays, estimates }: Findings) {
  const boards = boardsIn(sheet);
  const searches = replays?.filter(({ trace }) => trace.result.status !== "unsolvable");
  if (searches?.length) return appraiseSearches(t, searches, expansions);
  if (question === "conflicts" && estimates)
    return t.onEstimates.appraisal(estimates.filter(hasConflict).length, boards.length);
  if (question !== "solvable") return "";
  return t.onParity.appraisal(boards.filter((board) => isSolvable(board, sheetGoal)).length, boards.length);
}

/** A link that was typed by hand may have two tiles swapped by mistake. */
function warnOfUnsolvable(t: Words, { question, sheet, sheetGoal }: Exam) {
  if (!sheet || question === "solvable") return false;
  const unsolvable = boardsIn(sheet).filter((board) => !isSolvable(board, sheetGoal));
  return unsolvable.length > 0 && t.unsolvableOnSheet(unsolvable);
}

function explainFault(t: Words, problem: unknown) {
  const fault = faultOf(problem);
  const { code, found, tried } = fault as unknown as SheetFault;
  return code in t.sheetFaults ? t.sheetFaults[code](found, tried) : explain(t, fault);
}

/** Asks the worker for what the exam's question needs. Puzzles can be slow to solve, so they wait for the key. */
function useFindings(exam: Exam, isKey: boolean) {
  const { question, sheet, sheetGoal, search } = exam;
  const forEachBoard = <Found,>(find: (board: string) => Promise<Found>) => Promise.all(boardsIn(sheet).map(find));
  const solving = useWork<KeyLine[], KeyLine[]>(
    sheet !== "" && question === "solve" && isKey && ((signal, onProgress) => solveAll(exam, signal, onProgress)),
    [sheet, sheetGoal],
  );
  const recording = useWork(
    search && ((signal) => forEachBoard((board) => record(board, searchFor(search, sheetGoal), signal))),
    [sheet, sheetGoal, JSON.stringify(search)],
  );
  const estimating = useWork(
    sheet !== "" &&
      topicOf(question) === "estimates" &&
      ((signal) => forEachBoard((board) => estimate(ask, board, sheetGoal, signal))),
    [sheet, sheetGoal],
  );
  const works = [solving, recording, estimating];
  return {
    lines: solving.result ?? solving.progress,
    replays: recording.result,
    estimates: estimating.result,
    fault: works.find(({ status }) => status === "failed")?.fault,
    isReady: works.every(({ status }) => status === "idle" || status === "done"),
  };
}

export function Worksheet() {
  const { t, store, player } = useApp();
  const { exam } = store.state;
  const { sheet, sheetGoal } = exam;
  const [side, setSide] = useState<"sheet" | "key">("sheet");
  /** The pages that were last printed, or saved as a file. */
  const [sent, setSent] = useState<{ pages?: Page[]; file?: SavedFile }>();
  const making = useMaking();
  usePrintedSide(sheet ? side : undefined);

  const isKey = side === "key";
  const findings = useFindings(exam, isKey);
  const fault = making.fault ?? findings.fault;
  const blocked = !findings.isReady && t.keyNotReady;
  const link = sheet && isKey ? linkToExam(exam) : undefined;

  // Sixty trees are too many to work out or draw again for each key that is pressed in the form.
  const pages = useMemo(
    () => (sheet ? pagesOf(t, exam, isKey, findings) : undefined),
    [t, exam, isKey, findings.lines, findings.replays, findings.estimates],
  );
  const papers = useMemo(() => pages?.map((page, index) => <Paper key={index} page={page} link={link} />), [pages]);
  const appraisal = useMemo(() => pages && appraise(t, exam, findings), [pages]);
  const warning = useMemo(() => warnOfUnsolvable(t, exam), [t, exam]);

  function print() {
    printPaper();
    setSent({ pages });
  }

  function saveLatex() {
    if (!pages) return;
    const name = `${fileName("exam", exam.question, play(boardsIn(sheet)[0], ""), isKey && "key")}.tex`;
    const contents = textFile(examToLatex(t, pages, play(sheetGoal, ""), link));
    saveFile(name, contents);
    setSent({ pages, file: { name, contents } });
  }

  return (
    <div class="worksheet stack">
      <section class="card stack">
        <h2>{t.exercises.worksheet}</h2>
        <WorksheetForm onEdit={making.stop} onSubmit={making.start} />
        <p role="status">{making.status === "working" && <span class="belated">{t.matching}</span>}</p>
        <ErrorNote message={fault !== undefined && explainFault(t, fault)} />
        <ErrorNote message={warning} />
        {sheet && sheetGoal !== player.survey.goal.text && <p>{t.sheetForOtherGoal}</p>}
        {sheet && (
          <div class="buttons">
            <Segments
              name={t.worksheetPage}
              labels={{ sheet: t.sheet, key: t.answerKey }}
              value={side}
              onChoose={setSide}
            />
            <Button blocked={blocked} onClick={print}>
              {t.print}
            </Button>
            <Button once blocked={blocked} onClick={saveLatex}>
              {t.saving.formats.latex}
            </Button>
          </div>
        )}
        {appraisal && <p class="muted">{appraisal}</p>}
        {pages &&
          sent?.pages === pages &&
          (sent.file ? <SaveFallback {...sent.file} /> : <PrintFallback link={linkToExam(exam)} />)}
      </section>
      {sheet && (pages || findings.fault === undefined) && (
        <div class="paper stack" style={{ "--across": play(sheetGoal, "").columns }}>
          {papers ?? <p class="belated">{t.keyNotReady}</p>}
        </div>
      )}
    </div>
  );
}
