import { play, wasted } from "#rules";
import { picture } from "../../board/picture.js";
import { createTimeline } from "../../board/timeline.js";
import { fill, h, memo, setText } from "../../dom.js";
import { button, copyText } from "../../widgets.js";
import { createProgress } from "./progress.js";
import { createUnsolvable } from "./unsolvable.js";

/** @import { State } from "../../state/store.js" */

/**
 * The Solve tab: the moves, and what to make of them.
 * @param {import("../../main.js").App} app
 * @returns {import("../../shell/page.js").View}
 */
export function createView(app) {
  const { t, store, player, answers, notices } = app;
  const [headline, detail] = [h("h2"), h("p", { class: "muted" })];
  const [timeline, progress, unsolvable] = [createTimeline(t, player), createProgress(app), createUnsolvable(app)];

  const copy = button(t.copyMoves, async () => {
    const { moves } = store.state;
    if (await copyText(moves)) notices.toast(t.copied);
    else notices.error(t.copyRefused(moves));
  });
  const fromStart = () => {
    store.set({ challenge: false, at: 0, playing: false });
    answers.solve();
  };
  const giveUp = button(t.giveUp, fromStart);
  const showShortest = button(t.showShortest, fromStart);
  const heading = h("div", { class: "stack tight", role: "status" }, headline, detail);
  const goalPicture = h("figure");
  const drawGoal = memo((/** @type {string} */ text) =>
    fill(goalPicture, picture(play(text, ""), text), h("figcaption", {}, t.goal)),
  );
  const buttons = h("div", { class: "buttons" }, copy, showShortest, giveUp);
  const story = h(
    "div",
    { class: "card stack" },
    h("div", { class: "heading" }, heading, goalPicture),
    timeline.node,
    buttons,
  );
  const help = h(
    "ul",
    { class: "help" },
    t.help.map((line) => h("li", {}, line)),
  );

  const endOf = memo((/** @type {string} */ board, /** @type {string} */ moves) => play(board, moves).text);
  const review = memo(wasted);

  /**
   * @param {State} state
   * @returns {{ title: string, text?: string, lostGround?: Uint32Array, longer?: boolean }}
   */
  function tell({ board, goal, moves, author, challenge, at }) {
    const count = moves.length;
    if (challenge) return { title: t.challenge(answers.shortestLength()), text: t.challengeProgress(at) };
    if (count === 0)
      return player.isSolved
        ? { title: t.alreadySolved, text: t.shuffleNext }
        : { title: t.invitation, text: t.invitationText };
    if (author === "solver") return { title: t.shortest(count) };
    if (author === "quick") return { title: t.notShortest(count), text: t.quickText };
    if (endOf(board, moves) !== player.survey.goal.text)
      return { title: author === "player" ? t.yourMoves(count) : t.moveCount(count) };

    const least = answers.shortestLength();
    if (least === count) return { title: author === "player" ? t.perfect(count) : t.shortest(count) };
    const lostGround = player.position.cells.length <= 9 ? review(board, goal, moves) : undefined;
    return {
      title: t.solvedIn(count, least),
      text: lostGround && t.review(lostGround.length),
      lostGround,
      longer: least !== undefined,
    };
  }

  return {
    node: h("div", { class: "solve stack" }, unsolvable.node, progress.node, story, help),
    update(state) {
      const stuck = Boolean(player.survey.repair);
      unsolvable.update();
      progress.update(state);
      drawGoal(player.survey.goal.text);
      story.hidden = Boolean(state.solving) || (stuck && !state.moves && !state.challenge);
      const { title, text = "", lostGround, longer } = tell(state);
      setText(headline, title);
      setText(detail, text);
      timeline.node.hidden = copy.hidden = !state.moves;
      // While the solver plays, the letters need the room more than the goal does.
      goalPicture.hidden = Boolean(state.moves) && state.author !== "player" && !state.challenge;
      giveUp.hidden = !state.challenge;
      showShortest.hidden = !longer;
      timeline.update(lostGround);
    },
  };
}
