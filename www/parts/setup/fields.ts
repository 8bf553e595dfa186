import type { App } from "../../app/main";
import { explain } from "../../locales/index";
import { boardsIn, goalIn, takeBoards, takeGoal, takeInput, takeShuffled } from "../../model/intake";
import type { Place } from "../../model/problems";
import { problemAt, refusalIn, refusedField, report } from "../../model/problems";
import type { State } from "../../model/store";
import { assign, h } from "../../ui/dom";
import { button, errorSlot, labelled, onEnter, select, showChoice, VERBATIM } from "../../legacy/widgets";
import { createTextFields } from "./text-field";

const COMMON_SIZES = ["2x2", "2x3", "3x3", "3x4", "4x4", "5x5", "6x6", "8x8", "10x10", "16x16"];

const sizeName = (size: string) => size.replace("x", " × ");

/** It outlives a change of language. */
let typedDistance = "";

/**
 * The board and the goal as text, and the options that few people need.
 * @param reveal Brings the board into view.
 */
export function createFields(app: App, reveal: () => void) {
  const { t, store, player } = app;

  /** @param load Brings another puzzle, for the goal that was typed before it was asked for. */
  function afterTyping(load: () => void) {
    fields.goal.commit();
    texts.afterwards(load);
  }

  /** @param place The control that asked. */
  function shuffle(place: Place, size?: string) {
    afterTyping(() => {
      try {
        takeShuffled(app, size ?? player.position.size, typedDistance.trim());
      } catch (problem) {
        options.open = true;
        report(store, place, (words) => words.cannotShuffle(explain(words, problem)));
      }
    });
  }

  const open = (source: File | string | undefined, place: Place) => afterTyping(() => takeInput(app, source, place));

  const texts = createTextFields(app);
  const fields = {
    board: texts.add("board", {
      present: () => player.position.text,
      read: (text, signal) => boardsIn(app, text, signal),
      take: (list) => takeBoards(app, list),
      isWhole: ({ entries }) => "board" in entries[0],
      onEntered: reveal,
    }),
    goal: texts.add("goal", {
      present: () => player.survey.goal.text,
      read: (text, signal) => goalIn(app, text, signal),
      take: (goal) => takeGoal(app, goal),
    }),
  };
  const presets = select(t.presets, (name) => takeGoal(app, name), { "aria-label": t.preset });
  const sizes = select(Object.fromEntries(COMMON_SIZES.map((size) => [size, sizeName(size)])), (size) =>
    shuffle("size", size),
  );
  const distance = h("input", {
    ...VERBATIM,
    type: "text",
    inputmode: "numeric",
    placeholder: t.anyDistance,
    size: 6,
    value: typedDistance,
  });
  distance.addEventListener("input", () => {
    typedDistance = distance.value;
    store.set({ problem: null });
  });
  onEnter(distance, () => shuffle("distance"));
  const meter = h("input", { type: "checkbox", onchange: () => store.set({ meter: meter.checked }) });
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    open(picker.files?.[0], "file");
    picker.value = "";
  });
  const errors = { size: errorSlot(), distance: errorSlot(distance), file: errorSlot() };

  const options = h(
    "details",
    { open: Boolean(typedDistance) },
    h("summary", {}, t.moreOptions),
    h(
      "div",
      { class: "stack" },
      labelled(t.shuffleDistance, distance),
      errors.distance.node,
      h("label", { class: "check" }, meter, t.showMeter),
      h(
        "div",
        {},
        button(t.openFile, () => picker.click()),
        picker,
      ),
      errors.file.node,
    ),
  );

  return {
    shuffle,
    open,
    node: h(
      "section",
      { class: "fields stack", "aria-label": t.setUp },
      labelled(t.board, fields.board.input),
      fields.board.error.node,
      labelled(t.goal, fields.goal.input, presets),
      fields.goal.error.node,
      labelled(t.size, sizes),
      errors.size.node,
      options,
    ),

    /**
     * Applies anything typed, since on a phone a tap on a button does not always leave the field.
     * @returns Whether all of it was taken. If not, the reader is brought to the error.
     */
    async settle(): Promise<boolean> {
      for (const field of Object.values(fields)) field.commit();
      if (!(await texts.settled())) return false;
      const refused = refusedField(store.state);
      if (!refused) return true;
      fields[refused].input.focus();
      fields[refused].error.node.scrollIntoView({ block: "nearest" });
      return false;
    },

    update(state: State) {
      for (const field of Object.values(fields)) field.update();
      for (const place of ["size", "distance", "file"] as const) errors[place].show(problemAt(t, state, place));
      if (problemAt(t, state, "shuffle") || problemAt(t, state, "size")) assign(distance, { "aria-invalid": true });
      showChoice(presets, refusalIn(state, "goal") ? "" : player.goal, t.custom);
      showChoice(sizes, player.position.size, sizeName(player.position.size));
      meter.checked = state.meter;
    },
  };
}
