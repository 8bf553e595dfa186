// A worksheet and its answer key. Its link holds the boards themselves.

import { useMemo, useState } from "preact/hooks";
import { play, readGoal, solveSmall } from "#rules";
import type { SolveOptions } from "#solver";
import { PrintFallback } from "../../../dialogs/save-fallback";
import { explain, faultOf, type Words } from "../../../locales";
import { type Exam, keysOfExam, revise, searchOf } from "../../../model/exam";
import { ask } from "../../../solver/client";
import { searchFor } from "../../../trace/algorithms";
import { Replay } from "../../../trace/replay";
import { Button, ErrorNote, linkTo, Segments, useApp, useWork } from "../../../ui";
import { drawBoards, goesStraight, hasTie, layersOf, matchVariants, type SheetFault } from "./boards";
import { carryDraft, type Wish, WorksheetForm } from "./form";
import { type KeyLine, Puzzles, Variant } from "./paper";
import { printPaper, usePrintedSide } from "./printing";

/** A question needs only a search's first steps, and its totals. */
const RECORDED_NODES = 200;
const SECONDS = 3;

async function record(board: string, options: SolveOptions, signal: AbortSignal) {
  const request = { board, options: { ...options, timeLimit: SECONDS }, nodes: RECORDED_NODES };
  return new Replay(await ask("trace", request, signal), play(board, ""));
}

/** The link to an exam, with nothing of the puzzle that happens to be on screen. */
function linkToExam(exam: Exam) {
  const puzzle = { board: exam.sheet.split("-")[0], goal: readGoal(exam.sheetGoal, exam.sheetGoal) };
  return linkTo({ ...puzzle, view: "exercises", exercise: "worksheet", ...keysOfExam(exam, puzzle) });
}

async function solveAll({ sheet, sheetGoal: goal }: Exam, signal: AbortSignal, onProgress: (lines: KeyLine[]) => void) {
  const lines: KeyLine[] = [];
  for (const board of sheet.split("-")) {
    const moves = solveSmall(board, goal);
    lines.push(moves === undefined ? await ask("solve", { board, options: { goal } }, signal) : { moves });
    onProgress([...lines]);
  }
  return lines;
}

/** How alike the variants are, and how well they test the search. */
function appraise(t: Words, replays: Replay[], expansions: number) {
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

function explainFault(t: Words, problem: unknown) {
  const fault = faultOf(problem);
  const { code, found, tried } = fault as unknown as SheetFault;
  return code in t.sheetFaults ? t.sheetFaults[code](found, tried) : explain(t, fault);
}

/** Chooses new boards when the teacher asks. It stops if the exam or the goal is changed meanwhile. */
function useMaking() {
  const { store, player, intake } = useApp();
  const subject = () => JSON.stringify([store.state.exam, searchOf(store.state.exam, store.state), player.survey.goal]);
  const [order, setOrder] = useState<Wish & { subject: string }>();

  async function make({ count, low, high, isTieFree }: Wish, signal: AbortSignal) {
    const { exam } = store.state;
    const { goal } = player.survey;
    const isSearch = exam.question !== "solve";
    // Puzzles of one length are variants too, and A* stands in for the student who solves them.
    const options = isSearch
      ? searchFor(searchOf(exam, store.state), goal.text)
      : { algorithm: "astar" as const, goal: goal.text };
    const wanted = { count, length: low, expansions: exam.expansions, isTieFree };
    const boards =
      isSearch || (low === high && layersOf(goal))
        ? await matchVariants(goal, wanted, (board) => record(board, options, signal))
        : drawBoards(goal, count, low, high);
    setOrder(undefined);
    const sheet = boards.join("-");
    carryDraft(exam.sheet, sheet);
    store.set({ exam: revise(exam, { sheet, sheetGoal: goal.text }, store.state) }, true);
  }

  return {
    ...useWork(order?.subject === subject() && ((signal) => make(order, signal)), [order]),
    start: async (wish: Wish) => (await intake.settle()) && setOrder({ ...wish, subject: subject() }),
    stop: () => setOrder(undefined),
  };
}

export function Worksheet() {
  const { t, store, player } = useApp();
  const { exam } = store.state;
  const { sheet, sheetGoal, search } = exam;
  const [side, setSide] = useState<"sheet" | "key">("sheet");
  const [printed, setPrinted] = useState<Exam>();
  const making = useMaking();
  usePrintedSide(sheet ? side : undefined);

  const isKey = side === "key";
  const solving = useWork<KeyLine[], KeyLine[]>(
    sheet !== "" && !search && isKey && ((signal, onProgress) => solveAll(exam, signal, onProgress)),
    [sheet, sheetGoal],
  );
  const recording = useWork(
    search &&
      ((signal) => Promise.all(sheet.split("-").map((board) => record(board, searchFor(search, sheetGoal), signal)))),
    [sheet, sheetGoal, JSON.stringify(search)],
  );
  const replays = recording.result;
  const lines = solving.result ?? solving.progress;
  const fault = making.fault ?? solving.fault ?? recording.fault;
  const isReady = search ? replays : !isKey || solving.result;

  // Sixty trees are too many to draw again for each key that is pressed in the form.
  const pages = useMemo(() => {
    if (!sheet) return undefined;
    const paper = { exam, goal: play(sheetGoal, ""), link: isKey ? linkToExam(exam) : undefined };
    if (!search) return <Puzzles {...paper} lines={lines} />;
    return replays?.map((replay, index) => <Variant key={index} {...paper} replay={replay} number={index + 1} />);
  }, [exam, isKey, lines, replays]);

  function print() {
    printPaper();
    setPrinted(exam);
  }

  return (
    <div class="worksheet stack">
      <section class="card stack">
        <h2>{t.exercises.worksheet}</h2>
        <WorksheetForm onEdit={making.stop} onSubmit={making.start} />
        <p role="status">{making.status === "working" && <span class="belated">{t.matching}</span>}</p>
        <ErrorNote message={fault !== undefined && explainFault(t, fault)} />
        {sheet && sheetGoal !== player.survey.goal.text && <p>{t.sheetForOtherGoal}</p>}
        {sheet && (
          <div class="buttons">
            <Segments
              name={t.worksheetPage}
              labels={{ sheet: t.sheet, key: t.answerKey }}
              value={side}
              onChoose={setSide}
            />
            <Button blocked={!isReady && t.keyNotReady} onClick={print}>
              {t.print}
            </Button>
          </div>
        )}
        {replays && <p class="muted">{appraise(t, replays, exam.expansions)}</p>}
        {printed === exam && <PrintFallback link={linkToExam(exam)} />}
      </section>
      {sheet && recording.status !== "failed" && (
        <div class="paper stack" style={{ "--across": play(sheetGoal, "").columns }}>
          {pages ?? <p class="belated">{t.keyNotReady}</p>}
        </div>
      )}
    </div>
  );
}
