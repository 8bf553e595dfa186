import { readBoards, readGoal } from "#rules";
import { assign, h, memo } from "../dom.js";
import { explain } from "../locales/index.js";
import { button, errorSlot, labelled, select } from "../widgets.js";

/** @import { State } from "../state/store.js" */

const COMMON_SIZES = ["2x2", "2x3", "3x3", "3x4", "4x4", "5x5", "6x6", "8x8", "10x10", "16x16"];

/** The largest file or paste that the page reads, in bytes. */
const LARGEST_INPUT = 4 << 20;

/** What has been typed and not yet accepted. It outlives a change of language. */
const drafts = { board: "", goal: "", length: "", loads: 0 };

/**
 * A field that applies its text on Enter, on paste and on leaving, and keeps text that is refused.
 * @param {import("../main.js").App} app
 * @param {"board" | "goal"} name
 * @param {(text: string) => void} apply It throws to refuse.
 */
function textField({ t, store }, name, apply) {
  // A text area, because an input would join the rows of a pasted grid.
  const input = h("textarea", {
    rows: 1,
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    enterkeyhint: "go",
  });
  const error = errorSlot(input);
  let shown = "";
  /** @type {string | undefined} Text that has been refused already. */
  let tried;

  function commit() {
    if (input.value === shown || input.value === tried) return;
    try {
      apply(input.value);
      drafts[name] = "";
      tried = undefined;
      error.show("");
      input.value = shown;
    } catch (problem) {
      tried = input.value;
      error.show(explain(t, problem));
    }
  }

  input.addEventListener("input", (event) => {
    drafts[name] = input.value === shown ? "" : input.value || " ";
    if (!drafts[name]) error.show("");
    tried = undefined;
    if (/** @type {InputEvent} */ (event).inputType === "insertFromPaste") commit();
  });
  input.addEventListener("change", commit);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      input.value = shown;
      input.dispatchEvent(new Event("input"));
    } else if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      commit();
    }
  });
  input.value = drafts[name];

  const forgetOnLoad = memo((/** @type {number} */ loads) => {
    if (loads !== drafts.loads) drafts[name] = "";
    tried = undefined;
    error.show("");
  });
  return {
    input,
    error,
    /** @param {string} text */
    show(text) {
      forgetOnLoad(store.state.loads);
      shown = text;
      if (!drafts[name] && input.value !== text) input.value = text;
    },
  };
}

/**
 * The board and the goal as text, and the options that few people need.
 * @param {import("../main.js").App} app
 * @param {(size: string) => void} resize
 */
export function createFields(app, resize) {
  const { t, store, player, notices } = app;

  /** @param {Uint8Array} bytes */
  function read(bytes) {
    if (bytes.length > LARGEST_INPUT) throw { code: "input-too-large" };
    const list = readBoards(bytes, store.state.goal);
    const [first] = list.entries;
    if (list.entries.filter((entry) => "board" in entry).length > 0 && list.entries.length > 1) {
      // A board and a scrap on the same line are one slip, and not a list.
      const [, second] = list.entries;
      if (list.entries.length === 2 && "board" in first && "fault" in second && second.fault.line === first.line)
        throw second.fault;
      import("../views/files/index.js").then(
        ({ openList }) => openList(app, list),
        () => notices.error(t.downloadFailed),
      );
    } else if ("fault" in first) throw first.fault;
    else player.load(first.board);
  }

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    try {
      read(new Uint8Array(await file.slice(0, LARGEST_INPUT + 1).arrayBuffer()));
      notices.error("");
    } catch (problem) {
      notices.error(`${file.name}: ${explain(t, problem)}`);
    }
  }

  /** @param {string} text */
  const setGoal = (text) => player.load(player.position.text, { goal: readGoal(player.position.text, text) });
  /** @param {string} text */
  const paste = (text) => read(new TextEncoder().encode(text));
  const board = textField(app, "board", paste);
  const goal = textField(app, "goal", setGoal);
  const presets = select({ ...t.presets, custom: t.custom }, (name) => name !== "custom" && setGoal(name), {
    "aria-label": t.preset,
  });
  presets.options[presets.length - 1].hidden = true;

  const sizes = select(Object.fromEntries(COMMON_SIZES.map((size) => [size, size.replace("x", " × ")])), resize);
  const otherSize = sizes.appendChild(h("option", { hidden: true }));
  const length = h("input", {
    type: "text",
    inputmode: "numeric",
    placeholder: t.anyDistance,
    size: 6,
    value: drafts.length,
  });
  length.addEventListener("input", () => Object.assign(drafts, { length: length.value }));
  length.addEventListener("keydown", (event) => event.key === "Enter" && resize(player.position.size));
  const lengthError = errorSlot(length);
  const meter = h("input", { type: "checkbox", onchange: () => store.set({ meter: meter.checked }) });
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => open(picker.files?.[0]).then(() => Object.assign(picker, { value: "" })));

  const options = h(
    "details",
    { open: Boolean(drafts.length) },
    h("summary", {}, t.moreOptions),
    h(
      "div",
      { class: "stack" },
      labelled(t.shuffleDistance, length),
      lengthError.node,
      h("label", { class: "check" }, meter, t.showMeter),
      h(
        "div",
        {},
        button(t.openFile, () => picker.click()),
        picker,
      ),
    ),
  );

  return {
    open,
    paste,
    node: h(
      "section",
      { class: "fields stack", "aria-label": t.setUp },
      labelled(t.board, board.input),
      board.error.node,
      labelled(t.goal, goal.input, presets),
      goal.error.node,
      labelled(t.size, sizes),
      options,
    ),

    /** @param {(length: number | undefined) => void} shuffle It is given the exact distance, if any. */
    tryShuffle(shuffle) {
      const text = length.value.trim();
      try {
        if (!/^\d{0,6}$/.test(text)) throw { code: "not-a-number", text };
        shuffle(text ? Number(text) : undefined);
        lengthError.show("");
      } catch (problem) {
        options.open = true;
        sizes.value = player.position.size;
        lengthError.show(explain(t, problem));
      }
    },

    /** @param {State} state */
    update(state) {
      const { text, size } = player.position;
      board.show(text);
      goal.show(player.survey.goal.text);
      drafts.loads = state.loads;
      presets.value = state.goal in t.presets ? state.goal : "custom";
      assign(otherSize, { value: size, label: size.replace("x", " × ") });
      sizes.value = size;
      meter.checked = state.meter;
    },
  };
}
