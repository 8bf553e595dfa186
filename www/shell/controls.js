import { distance, play, preset, shuffle, swap } from "#rules";
import { TileGrid } from "../board/grid.js";
import { assign, h, setText } from "../dom.js";
import { block, button, iconButton, segments } from "../widgets.js";
import { createFields } from "./fields.js";

/** @import { State } from "../state/store.js" */

/** The share of a move's time in which its tile travels; the rest is a beat between moves. */
const TRAVEL = 0.75;

/**
 * The board and everything that changes it. It stays put whichever tab is open.
 * @param {import("../main.js").App} app
 */
export function createControls(app) {
  const { t, store, player, answers } = app;

  const grid = new TileGrid(
    t,
    (letters) => player.slide(letters),
    (one, other) => {
      const board = player.position.text;
      if (store.state.editing === "goal") player.load(board, { goal: swap(player.survey.goal.text, one, other) });
      else player.load(swap(board, one, other));
    },
  );

  /** @param {() => void} action Its result shows on the Solve tab. */
  const onSolveTab = (action) => () => {
    const { view } = store.state;
    const stays = view === "why" && !player.survey.repair && player.position.cells.length <= 9;
    store.set({ view: stays ? view : "solve", editing: "" }, view !== "solve" && !stays);
    action();
  };

  /** @param {string} size */
  function shuffleTo(size) {
    const { goal, size: old } = { ...store.state, size: player.position.size };
    const target = size === old ? player.survey.goal.text : preset(/\d/.test(goal) ? "last" : goal, size);
    fields.tryShuffle((length) => {
      let board = shuffle(target, length);
      // On the smallest boards, chance alone would often seem to do nothing.
      while (length === undefined && (board === target || board === player.position.text)) board = shuffle(target);
      player.load(board);
    });
  }

  const fields = createFields(app, shuffleTo);
  const solve = button(
    t.solve,
    onSolveTab(() => answers.solve()),
    { class: "primary" },
  );
  const hint = button(
    t.hint,
    onSolveTab(async () => (await answers.hint()) && app.notices.toast(t.noHint)),
  );
  const edit = button(t.edit, () => {
    store.set({ editing: store.state.editing ? "" : "board", playing: false, hint: "" });
    if (store.state.editing) grid.node.focus({ preventScroll: true });
  });
  const undo = iconButton("undo", t.undo, () => player.stepBy(-1));
  const redo = iconButton("redo", t.redo, () => player.stepBy(1));
  const target = segments(t.editWhich, { board: t.position, goal: t.goal }, (editing) => store.set({ editing }));
  const history = h("div", { class: "buttons" }, undo, redo);
  const remark = h("p", { class: "remark", role: "status" });

  /** @param {State} state */
  function remarkOn({ editing, hint: move, meter, challenge, board, goal, moves, at }) {
    const { position } = player;
    if (editing) return t.editHelp;
    if (move) return t.hintSentence(position.cells[player.slides.indexOf(move)], move);
    if (!meter || challenge || player.survey.repair) return "";
    const left = distance(position.text, goal);
    if (left === undefined) return t.meterTooLarge;
    const before = at > 0 ? distance(play(board, moves.slice(0, at - 1)).text, goal) : undefined;
    return t.meter(left, before === undefined ? undefined : left < before);
  }

  const actions = h(
    "div",
    { class: "actions" },
    solve,
    button(t.shuffle, () => shuffleTo(player.position.size)),
    hint,
    edit,
  );
  return {
    grid,
    fields,
    node: h(
      "section",
      { class: "controls", "aria-label": t.puzzle },
      grid.node,
      actions,
      h("div", { class: "under" }, history, target.node, remark),
    ),
    /** @param {State} state */
    update(state) {
      const { position, survey, slides, isSolved } = player;
      const { editing, challenge, playing, at, moves } = state;
      grid.show({
        position: editing === "goal" ? survey.goal : position,
        goal: survey.goal,
        slides,
        editing: Boolean(editing),
        hint: state.hint,
        millis: playing ? player.moveMillis * TRAVEL : undefined,
      });
      const withheld = (challenge && t.hiddenInChallenge) || (isSolved && t.alreadySolved);
      block(solve, withheld);
      block(hint, withheld || (Boolean(survey.repair) && t.unsolvable));
      block(undo, at === 0 && t.nothingToUndo);
      block(redo, at === moves.length && t.nothingToRedo);
      setText(edit, editing ? t.done : t.edit);
      history.hidden = Boolean(editing);
      target.node.hidden = !editing;
      target.show(editing);
      assign(remark, { "aria-live": playing ? "off" : "polite" });
      setText(remark, remarkOn(state));
      fields.update(state);
    },
  };
}
