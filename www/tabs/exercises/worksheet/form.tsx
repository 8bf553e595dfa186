// What a teacher asks of a worksheet.

import { distance } from "#rules";
import type { App } from "../../../legacy/adapter";
import { createChoices } from "../../../legacy/choices";
import { h, memo, setText } from "../../../legacy/dom";
import { labelled, select } from "../../../legacy/widgets";
import { MOST_SHEET_BOARDS, MOST_SHEET_EXPANSIONS } from "../../../model/link";
import type { State } from "../../../model/store";
import { profileOf } from "../../../trace/algorithms";
import { layersOf } from "./boards";

const numberField = (max: number) => h("input", { type: "number", min: 1, max, required: true });

export function createForm(app: App, make: () => void) {
  const { t, store, player } = app;
  const [sheetBoards, sheetExpansions] = [MOST_SHEET_BOARDS, MOST_SHEET_EXPANSIONS];
  const [count, from, to, variants, length] = [sheetBoards, 999, 999, sheetBoards, 999].map(numberField);
  const [expansions, tieFree] = [numberField(sheetExpansions), h("input", { type: "checkbox" })];
  expansions.addEventListener(
    "input",
    () => expansions.validity.valid && store.set({ expansions: expansions.valueAsNumber }),
  );
  const question = select(t.questions, (chosen) => {
    // Two trees are hardly what an exam means by a search, unless the teacher says so afterwards.
    const isFirst = store.state.question === "solve" && store.state.algorithm === "bidirectional";
    store.set({ question: chosen, ...(isFirst && { algorithm: "astar" }) }, true);
  });
  const [choices, help] = [createChoices(app), h("p", { class: "muted" })];
  const tieRow = h("label", { class: "check" }, tieFree, t.tieFree);
  const forPuzzles = h(
    "fieldset",
    { class: "choices" },
    labelled(t.sheetCount, count),
    labelled(t.sheetFrom, from),
    labelled(t.sheetTo, to),
  );
  const forSearches = h(
    "fieldset",
    { class: "choices" },
    labelled(t.variantCount, variants),
    labelled(t.variantLength, length),
    labelled(t.firstExpansions, expansions),
    tieRow,
  );
  const submit = h("button", { class: "primary" }, t.makeSheet);
  const onsubmit = (event: Event) => {
    event.preventDefault();
    make();
  };
  const form = h("form", { class: "choices", onsubmit }, forPuzzles, forSearches, submit);

  /** Numbers that work at this size, in each field that the teacher has left alone. */
  const suggest = memo((_size: string) => {
    const [layers, { sheet, sheetGoal, question: asked }] = [layersOf(player.survey.goal), store.state];
    const farthest = Math.min(14, (layers?.length ?? Infinity) - 1);
    const within = layers?.slice(4, farthest + 1).reduce((sum, boards) => sum + boards) ?? Infinity;
    const made = sheet && asked !== "solve" && sheetGoal === player.survey.goal.text ? sheet.split("-") : undefined;
    const moves = (made && distance(made[0], sheetGoal)) || Math.min(8, farthest - 1);
    const values = [Math.min(12, within), 4, farthest, made?.length ?? Math.min(4, layers?.[moves] ?? 4), moves];
    for (const [index, field] of [count, from, to, variants, length].entries())
      field.defaultValue = String(values[index]);
  });
  const showExpansions = memo((value: number) => {
    if (expansions.valueAsNumber !== value) expansions.valueAsNumber = value;
  });

  return {
    nodes: [labelled(t.question, question), help, choices.node, form],
    form,
    read() {
      const [low, high] = [from.valueAsNumber, to.valueAsNumber].sort((one, other) => one - other);
      return store.state.question === "solve"
        ? { count: count.valueAsNumber, low, high, isTieFree: false }
        : {
            count: variants.valueAsNumber,
            low: length.valueAsNumber,
            high: length.valueAsNumber,
            isTieFree: tieFree.checked && !tieRow.hidden,
          };
    },
    update(state: State) {
      const isSearch = state.question !== "solve";
      question.value = state.question;
      setText(help, isSearch ? t.variantsHelp : t.worksheetHelp);
      choices.update(state);
      choices.node.hidden = forSearches.hidden = forSearches.disabled = !isSearch;
      forPuzzles.hidden = forPuzzles.disabled = isSearch;
      tieRow.hidden = profileOf(state.algorithm).frontier !== "priority";
      showExpansions(state.expansions);
      suggest(player.position.size);
    },
  };
}
