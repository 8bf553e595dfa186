import { distance, limits } from "#rules";
import type { App } from "../../app/main";
import { explain } from "../../locales/index";
import { lastTap } from "../../model/game";
import { problemAt, refusedField } from "../../model/problems";
import type { State } from "../../model/store";
import { tellNextMove } from "../../model/story";
import { assign, fill, h, memo, prefersStillness, setText } from "../../ui/dom";
import { block, button, errorSlot, iconButton, segments } from "../../legacy/widgets";
import { createMainButton, createUndoButtons } from "../board/buttons";
import { TileGrid } from "../board/grid";
import { goalFigure } from "../../legacy/picture";
import { createFields } from "./fields";

/** The board and everything that changes it. It stays put whichever tab is open. */
export function createControls(app: App) {
  const { t, store, player, answers } = app;
  const fields = createFields(app, reveal);
  const grid = new TileGrid(
    t,
    (letters) => player.slide(letters),
    (one, other) => player.swap(one, other),
  );

  /** On a phone the fields are a screen below the board. */
  function reveal() {
    if (grid.node.getBoundingClientRect().top >= 0) return;
    // Leaving the field puts the keyboard away.
    if (fields.node.contains(document.activeElement)) grid.node.focus({ preventScroll: true, focusVisible: false });
    scrollTo({ top: 0, behavior: prefersStillness() ? "auto" : "smooth" });
  }

  /** The figures of `why` follow the tiles. Anything else that an answer says is on the Solve tab. */
  function showsAnswers() {
    const { view } = store.state;
    return (
      view === "solve" ||
      (view === "why" && !player.survey.repair && player.position.cells.length <= limits().tableCells)
    );
  }

  /** @returns Whether the board on screen is the one to answer for. */
  async function prepare(): Promise<boolean> {
    if (!(await fields.settle())) return false;
    if (showsAnswers()) store.set({ editing: "" });
    else store.set({ view: "solve", editing: "" }, true);
    reveal();
    return true;
  }

  const main = createMainButton(t, answers, prepare);
  const hint = button(t.hint, async () => (await prepare()) && answers.hint());
  const edit = button(t.edit, () => {
    store.set({ editing: store.state.editing ? "" : "board", playing: false, solving: null });
    if (store.state.editing) grid.node.focus({ preventScroll: true });
  });
  const shuffle = button(t.shuffle, () => fields.shuffle("shuffle"));
  const history = createUndoButtons(t, player);
  const target = segments(t.editWhich, { board: t.position, goal: t.goal }, (editing) => store.set({ editing }));
  /** Whether the reader has asked for the whole of the controls, on a tab that keeps them in a corner. */
  let isOpen = false;
  const opener = iconButton("edit", t.changePuzzle, () => {
    isOpen = opener.getAttribute("aria-expanded") !== "true";
    store.set({ editing: "", problem: null });
  });
  history.node.append(opener);
  const goal = h("div", { class: "corner-goal" });
  const drawGoal = memo((_text: string) => fill(goal, goalFigure(t, player.survey.goal)));
  const [remark, error] = [h("p", { class: "remark", role: "status" }), errorSlot()];

  function tellMovesLeft({ meter, game }: State) {
    if (!meter || game.challenge || player.survey.repair) return "";
    const [{ position, goal }, before] = [player, lastTap(game)?.before];
    const left = distance(position.text, goal);
    if (left === undefined) return player.nextMove ? "" : t.meterTooLarge(limits().tableCells);
    return t.meter(left, before && !player.isOnAnswer ? left < Number(distance(before.text, goal)) : undefined);
  }

  function remarkOn(state: State) {
    const { challenge, before } = state.game;
    if (before?.challenge && !challenge) return t.challengeEnded;
    if (state.editing) return challenge ? t.editEndsChallenge : t.editHelp;
    if (refusedField(state)) return "";
    return [showsAnswers() && tellNextMove(t, answers), tellMovesLeft(state)].filter(Boolean).join(" ");
  }

  const node = h(
    "section",
    { class: "controls", "aria-label": t.puzzle },
    grid.node,
    goal,
    h("div", { class: "actions" }, main.node, shuffle, hint, edit),
    h("div", { class: "under" }, history.node, target.node, remark, error.node),
  );
  node.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen || store.state.editing) return;
    event.preventDefault();
    opener.focus();
    opener.click();
  });
  return {
    grid,
    node,
    fields: fields.node,
    open: fields.open,
    update(state: State) {
      const [{ scene, survey, isSolved }, { editing, playing, game }] = [player, state];
      const guides = showsAnswers() && !refusedField(state);
      grid.show({
        ...scene,
        position: editing === "goal" ? survey.goal : scene.position,
        hint: guides && !editing ? scene.hint : undefined,
        editing: Boolean(editing),
      });
      main.update(guides);
      const withheld = (game.challenge && t.hiddenInChallenge) || (isSolved && t.alreadySolved);
      block(hint, withheld || (Boolean(survey.repair) && t.unsolvable));
      history.update();
      setText(edit, editing ? t.done : t.edit);
      assign(node, { "data-editing": Boolean(editing) });
      target.node.hidden = !editing;
      target.show(editing);
      assign(remark, { "aria-live": playing ? "off" : "polite" });
      setText(remark, remarkOn(state));
      const { solving } = answers;
      error.show(solving?.phase === "failed" ? explain(t, solving.fault) : problemAt(t, state, "shuffle"));

      const hasCorner = (state.view === "search" || state.view === "compare") && !game.challenge;
      // Once they are needed they stay open, or they would fold away from under the reader's hand.
      isOpen = hasCorner && (isOpen || Boolean(editing || refusedField(state) || error.node.textContent));
      opener.hidden = !hasCorner;
      assign(opener, { "aria-expanded": isOpen });
      assign(document.documentElement, { "data-corner": hasCorner && !isOpen });
      if (hasCorner) drawGoal(survey.goal.text);
      fields.update(state);
    },
  };
}
