import { limits, play } from "#rules";
import type { App } from "../../app/main";
import type { View } from "../../app/page";
import { withTabWords } from "../../locales/index";
import { problemAt, refusedField, report } from "../../model/problems";
import { tell } from "../../model/story";
import { goalFigure } from "../../legacy/picture";
import { createUnsolvable } from "../../legacy/unsolvable";
import { createTimeline } from "../../parts/timeline/timeline";
import { prepare } from "../../solver/client";
import { Latest } from "../../legacy/latest";
import { afterMoment, fill, h, memo, setText } from "../../ui/dom";
import { button, copyText, errorSlot, iconButton } from "../../legacy/widgets";
import { createMapSlot } from "./map";
import { createOthers } from "./others";
import { createProgress } from "./progress";

/** The Solve tab: the moves, and what to make of them. */
export function createView(app: App): View {
  const { t, store, player, answers, notices } = app;
  const [headline, detail, review] = [h("h2"), h("p", { class: "muted" }), h("p", { class: "muted" })];
  const roomy = matchMedia("(min-width: 761px) and (min-height: 481px)");
  roomy.onchange = () => store.set({});
  const timeline = createTimeline(t, player, () => roomy.matches);
  const [progress, unsolvable, copyError] = [createProgress(app), createUnsolvable(app), errorSlot()];

  const [map, others] = [createMapSlot(app), createOthers(app)];

  const copy = button(t.copyMoves, async () => {
    const { answer, path } = player.game;
    const moves = store.state.notation === "tiles" ? player.tiles.join(" ") : player.line.moves;
    if (await copyText(moves)) notices.toast(t.copied);
    else report(store, "copy", (words) => words.copyRefused(moves), answer ?? path);
  });
  const exporting = new Latest();
  const save = button(t.export, async () => {
    const signal = exporting.restart();
    player.pause();
    try {
      await (await withTabWords(t, import("./exports"))).exportMoves(app, signal);
    } catch {
      report(store, "page", (words) => words.downloadFailed);
    }
  });
  const takeAway = h("div", { class: "buttons" }, copy, save);
  timeline.tools.append(takeAway);
  const giveUp = button(t.giveUp, () => {
    player.giveUp();
    answers.solveFrom();
  });
  const findShorter = button("", () => answers.solveFrom());
  const close = iconButton("close", t.closeAnswer, () => player.closeAnswer());
  const goalPicture = h("div");
  const drawGoal = memo((text: string) => fill(goalPicture, goalFigure(t, play(text, ""))));
  const buttons = h("div", { class: "buttons" }, findShorter, giveUp);
  const lead = h("div", { class: "stack tight" }, h("div", { class: "stack tight", role: "status" }, headline, detail));
  const card = h(
    "div",
    { class: "card stack" },
    h("div", { class: "heading" }, lead, goalPicture, close),
    timeline.node,
    copyError.node,
  );
  // Under the map, the verdict and its buttons must come first to be seen. On a phone the moves must.
  const arrange = memo((isRoomy: boolean) => {
    (isRoomy ? goalPicture : takeAway).after(others.node);
    (isRoomy ? lead : card).append(review, buttons);
  });
  // A large board is solved in the worker, which takes longer to start than to find a first answer.
  const prepareFor = memo((isLarge: boolean) => isLarge && afterMoment().then(prepare));
  const help = h(
    "ul",
    { class: "help" },
    t.help.map((line) => h("li", {}, line)),
  );

  return {
    node: h("div", { class: "solve stack" }, unsolvable.node, progress.node, map.node, card, help),
    update(state) {
      const [{ answer, challenge }, refused] = [state.game, refusedField(state)];
      // Under text that was refused, the last board's answer would pass for its own.
      const hasMoves = player.line.moves !== "" && !(refused && answer) && !player.isVeiled;
      unsolvable.update(Boolean(refused));
      const isSearching = progress.update();
      const isStuck = Boolean(player.survey.repair) && !hasMoves && !challenge && !refused;
      card.hidden = isSearching || isStuck;
      drawGoal(player.survey.goal.text);
      const story = refused ? { title: t.notTaken[refused], text: t.notTakenText } : tell(t, answers);
      setText(headline, story.title);
      setText(detail, story.text ?? "");
      setText(review, story.review ?? "");
      setText(findShorter, story.offer ?? "");
      timeline.node.hidden = !hasMoves;
      // The board points the way along an answer, so the moves need the room more than the goal does.
      goalPicture.hidden = (answer !== null && !player.isVeiled) || Boolean(refused);
      close.hidden = !answer || player.isVeiled || Boolean(refused);
      giveUp.hidden = !challenge;
      findShorter.hidden = !story.offer;
      buttons.hidden = !story.offer && !challenge;
      copyError.show(problemAt(t, state, "copy"));
      timeline.update(story.lostGround);
      arrange(roomy.matches);
      others.update();
      prepareFor(player.position.cells.length > limits().tableCells);
      map.update(roomy.matches && !refused, story.lostGround);
    },
    step(direction) {
      const { game, line, isVeiled } = player;
      if (isVeiled) return direction > 0 ? player.unveil() : player.undo();
      if (direction < 0 && player.isOnAnswer && line.step === 0) return player.veil();
      // After the class's own moves comes the answer to the board that they were given.
      const isSpent = direction > 0 && !game.answer && !game.challenge && line.step === line.moves.length;
      return isSpent ? answers.solveFrom(undefined, undefined, false) : player.stepBy(direction);
    },
    close() {
      roomy.onchange = null;
      exporting.cancel();
      map.close();
    },
  };
}
