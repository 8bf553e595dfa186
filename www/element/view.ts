import { shuffle } from "#rules";
import type { FirstWords } from "../locales/index";
import { explain } from "../locales/index";
import type { Answers } from "../model/answers";
import { problemAt } from "../model/problems";
import { tell, tellNextMove } from "../model/story";
import { createMainButton, createUndoButtons } from "../parts/board/buttons";
import { TileGrid } from "../parts/board/grid";
import { goalFigure } from "../legacy/picture";
import { createTimeline } from "../parts/timeline/timeline";
import { assign, h, setText } from "../ui/dom";
import { block, button, errorSlot } from "../legacy/widgets";

/** The element's contents, which keep themselves up to date. */
export function createView(t: FirstWords, answers: Answers) {
  const { player, store } = answers;
  const { goal } = player.survey;
  const given = player.game.path.moves ? player.game.puzzle : undefined;
  const [grid, timeline] = [new TileGrid(t, (letters) => player.slide(letters)), createTimeline(t, player)];
  const [main, history, error] = [createMainButton(t, answers), createUndoButtons(t, player), errorSlot()];
  const mix = button(t.shuffle, () => player.load(shuffle(goal.text)));
  const [title, remark] = [h("p", { class: "title" }), h("p")];
  const status = h("div", { role: "status" }, title, remark);

  function update() {
    const [{ game, survey }, { solving }] = [player, answers];
    const story = tell(t, answers);
    grid.show(player.scene);
    main.update();
    if (survey.repair) block(main.node, t.unsolvable);
    history.update();
    assign(status, { "aria-live": store.state.playing ? "off" : "polite" });
    setText(title, survey.repair ? t.unsolvable : story.title);
    setText(remark, tellNextMove(t, answers));
    error.show(solving?.phase === "failed" ? explain(t, solving.fault) : problemAt(t, store.state, "page"));
    // The reader's own moves are only counted, so that playing does not push the host's page about.
    timeline.node.hidden = !game.answer && game.puzzle !== given;
    timeline.update(story.lostGround);
  }
  store.subscribe(update);
  update();

  return [
    grid.node,
    h("div", { class: "actions" }, main.node, mix, history.node),
    error.node,
    h("div", { class: "heading" }, status, goalFigure(t, goal)),
    timeline.node,
  ];
}
