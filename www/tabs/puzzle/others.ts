import type { App } from "../../app/main";
import { hasMap } from "../../parts/map/terrain";
import { ask } from "../../solver/client";
import { Latest } from "../../legacy/latest";
import { afterMoment, h, memo, setText } from "../../ui/dom";
import { button } from "../../legacy/widgets";

/** How many shortest solutions there are, and a button for the next. */
export function createOthers({ t, player }: App) {
  let solutions: string[] = [];
  const work = new Latest();
  const placeOfAnswer = () => solutions.indexOf(player.game.answer?.moves ?? "");

  const count = h("span", { role: "status" });
  const another = button(t.playAnother, (event) => {
    const [{ answer }, moves] = [player.game, solutions[(placeOfAnswer() + 1) % solutions.length]];
    // The second half of a double click would skip one.
    if (answer && event.detail !== 2) player.follow({ ...answer, moves, kind: "shortest" });
  });
  const node = h("div", { class: "buttons others" }, count, another);

  const find = memo(async (start: string | undefined, goal: string) => {
    solutions = [];
    const signal = work.restart();
    if (!start || !hasMap(player.position)) return;
    await afterMoment();
    // The answer is whole without this, so a failure only leaves it unsaid.
    solutions = await ask("solutions", { start, goal }, signal).catch(() => []);
    draw();
  });

  function draw() {
    node.hidden = placeOfAnswer() < 0 || player.isVeiled;
    another.hidden = solutions.length < 2;
    setText(count, node.hidden ? "" : t.oneOf(solutions.length, placeOfAnswer() + 1));
  }

  return {
    node,
    update() {
      find(player.game.answer?.start, player.survey.goal.text);
      draw();
    },
  };
}
