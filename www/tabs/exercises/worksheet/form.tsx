// What a teacher asks of a worksheet.

import { distance, type Position } from "#rules";
import { type Exam, isOnSearch, revise, searchOf } from "../../../model/exam";
import { keptSignal } from "../../../model/kept";
import { MOST_SHEET_BOARDS, MOST_SHEET_EXPANSIONS } from "../../../model/link";
import { boardsIn, variantsIn } from "../../../model/sheet";
import { Choices } from "../../../parts/rules/choices";
import { profileOf, type SearchChoices } from "../../../trace/algorithms";
import { Checkbox, Field, Select, useApp } from "../../../ui";
import { layersOf } from "./boards";
import { type Amount, mostBoards } from "./random-boards";

/** How many boards are wanted, and between which distances from the goal if the question cares. */
export type Wish = Amount | { count: number; low: number; high: number; isTieFree: boolean };

/** Questions on one topic can be asked of the same boards. */
const TOPICS = {
  solve: "paths",
  tree: "paths",
  lists: "paths",
  estimates: "estimates",
  conflicts: "estimates",
  solvable: "parity",
} as const;

export const topicOf = (question: Exam["question"]) => TOPICS[question];

const MOST_MOVES = 999;

/** Numbers that work at this size, for each field that the teacher has left alone. */
function suggestions(goal: Position, { question, sheet, sheetGoal, search, expansions }: Exam) {
  const layers = layersOf(goal);
  const to = Math.min(14, (layers?.length ?? Infinity) - 1);
  const within = layers?.slice(4, to + 1).reduce((sum, boards) => sum + boards) ?? Infinity;
  const isMade = sheet !== "" && sheetGoal === goal.text;
  const made = search && isMade ? boardsIn(sheet) : undefined;
  const moves = (made && distance(made[0], sheetGoal)) || Math.min(8, to - 1);
  const variants = made?.length ?? Math.min(4, layers?.[moves] ?? 4);
  const usual = { puzzles: Math.min(12, within), from: 4, to, variants, moves, expansions, each: 4 };
  if (topicOf(question) === "paths") return usual;
  if (!isMade) return { ...usual, variants: Math.min(4, Math.floor(mostBoards(goal) / usual.each)) };
  const groups = variantsIn(sheet);
  return { ...usual, variants: groups.length, each: groups[0].length };
}

type Wanted = keyof ReturnType<typeof suggestions>;

interface Draft {
  /** The sheet that it was typed over, or that it made. It does not apply to any other. */
  sheet: string;
  typed: Partial<Record<Wanted, string>>;
  isTieFree: boolean;
}

const UNTOUCHED: Draft = { sheet: "", typed: {}, isTieFree: false };
const draft = keptSignal("eight-sheet-form", UNTOUCHED);

const draftFor = (sheet: string) => (draft.value.sheet === sheet ? draft.value : { ...UNTOUCHED, sheet });

/** Keeps the form as it is when a new sheet takes the place of the old. */
export function carryDraft(from: string, to: string) {
  draft.value = { ...draftFor(from), sheet: to };
}

const setAside = keptSignal<Partial<Record<ReturnType<typeof topicOf>, Exam>>>("eight-other-exams", {});

/** The exam that a new question is asked of. Boards that do not suit it are set aside until their topic comes back. */
function examFor(question: Exam["question"], present: Exam): Exam {
  if (topicOf(question) === topicOf(present.question)) return present;
  setAside.value = { ...setAside.value, [topicOf(present.question)]: present };
  return setAside.value[topicOf(question)] ?? { ...present, sheet: "", search: undefined };
}

export function WorksheetForm({ onEdit, onSubmit }: { onEdit(): void; onSubmit(wish: Wish): void }) {
  const { t, store, player } = useApp();
  const { exam } = store.state;
  const search = searchOf(exam, store.state);
  const { typed, isTieFree } = draftFor(exam.sheet);
  const values = { ...suggestions(player.survey.goal, exam), ...typed };
  const topic = topicOf(exam.question);
  const isSearch = isOnSearch(exam.question);
  const hasTies = isSearch && profileOf(search.algorithm).frontier === "priority";

  function edit(changes: Partial<Draft>) {
    draft.value = { ...draftFor(exam.sheet), ...changes };
  }

  /** The rest of the page follows these choices too, since a course has one set of conventions. */
  function change(changes: Partial<Exam>, choices?: Partial<SearchChoices>) {
    const revised = revise(exam, { ...changes, search: { ...search, ...choices } }, store.state);
    store.set({ ...choices, exam: revised });
  }

  function chooseQuestion(question: Exam["question"]) {
    const earlier = examFor(question, exam);
    // Two trees are hardly what an exam means by a search, unless the teacher says so afterwards.
    const isFirstSearch = isOnSearch(question) && !isSearch && !earlier.search;
    const choices = isFirstSearch && search.algorithm === "bidirectional" ? { algorithm: "astar" as const } : {};
    const revised = revise(earlier, { question }, { ...search, ...choices });
    store.set({ ...choices, exam: revised }, true);
  }

  function type(field: Wanted, input: HTMLInputElement) {
    // The exam itself holds a number of expansions that is allowed, so that its pages follow at once.
    const isTaken = field === "expansions" && input.validity.valid;
    const { [field]: _, ...others } = typed;
    edit({ typed: isTaken ? others : { ...others, [field]: input.value } });
    if (isTaken) change({ expansions: input.valueAsNumber });
  }

  function submit(event: Event) {
    event.preventDefault();
    if (topic !== "paths") return onSubmit({ variants: Number(values.variants), each: Number(values.each) });
    const [count, ...ends] =
      exam.question === "solve" ? [values.puzzles, values.from, values.to] : [values.variants, values.moves];
    const distances = ends.map(Number);
    const low = Math.min(...distances);
    const high = Math.max(...distances);
    onSubmit({ count: Number(count), low, high, isTieFree: isTieFree && hasTies });
  }

  const numberField = (field: Wanted, most: number) => (
    <Field
      key={field}
      label={t.sheetFields[field]}
      type="number"
      required
      min={1}
      max={most}
      value={values[field]}
      onType={(_, { target }) => type(field, target as HTMLInputElement)}
    />
  );

  return (
    <>
      <Select label={t.question} options={t.questions} value={exam.question} onChoose={chooseQuestion} />
      <p class="muted">{`${t.questionHelp[isSearch ? "search" : topic]} ${t.lastingLink}`}</p>
      {isSearch && <Choices choices={search} onChange={(choices) => change({}, choices)} />}
      <form class="choices buttons" onInput={onEdit} onSubmit={submit}>
        {exam.question === "solve" && (
          <>
            {numberField("puzzles", MOST_SHEET_BOARDS)}
            {numberField("from", MOST_MOVES)}
            {numberField("to", MOST_MOVES)}
          </>
        )}
        {topic !== "paths" && (
          <>
            {numberField("variants", MOST_SHEET_BOARDS)}
            {numberField("each", MOST_SHEET_BOARDS)}
          </>
        )}
        {isSearch && (
          <>
            {numberField("variants", MOST_SHEET_BOARDS)}
            {numberField("moves", MOST_MOVES)}
            {numberField("expansions", MOST_SHEET_EXPANSIONS)}
            {hasTies && (
              <Checkbox label={t.tieFree} checked={isTieFree} onChange={(isTieFree) => edit({ isTieFree })} />
            )}
          </>
        )}
        <button type="submit" class="primary">
          {t.makeSheet}
        </button>
      </form>
    </>
  );
}
