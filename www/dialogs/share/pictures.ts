import { play, solveSmall } from "#rules";
import type { App } from "../../app/main";
import { fileName } from "../../export/caption";
import { toPng, toSvg } from "../../export/files";
import { develop } from "../../export/offscreen";
import { drawStrip, isDrawable } from "../../export/solution";
import { picture } from "../../legacy/picture";
import { assign, h } from "../../ui/dom";
import { block, button, errorSlot } from "../../legacy/widgets";
import { createWayRound } from "../save-fallback";

/** Buttons that save the board, or its solution, as a picture. */
export function createPictures({ t, player }: App) {
  const [{ position, game, line }, { goal }] = [player, player.survey];
  const start = play(line.start, "");
  const moves = line.moves || (game.challenge ? "" : (solveSmall(line.start, player.goal) ?? ""));
  const [error, wayRound] = [errorSlot(), createWayRound(t)];

  const row = (
    title: string,
    name: string,
    draw: () => SVGSVGElement,
    scale: number,
    obstacle: string | false = false,
  ): HTMLElement => {
    const savePng = () =>
      toPng(draw(), scale).then(
        (png) => wayRound.save(`${name}.png`, png),
        () => error.show(t.saving.failed),
      );
    const buttons = [button("SVG", () => wayRound.save(`${name}.svg`, toSvg(draw()))), button("PNG", savePng)];
    for (const element of buttons)
      block(assign(element, { "aria-label": `${title}, ${element.textContent}` }), obstacle);
    return h("div", { class: "buttons" }, h("span", { class: "grow" }, title), buttons);
  };
  const obstacle = moves ? !isDrawable(start, moves) && t.stripTooLong : t.solveFirst;
  return h(
    "div",
    { class: "stack tight" },
    row(t.thePosition, fileName("board", position), () => develop(picture(position, position.text)), 8),
    row(t.theStrip, fileName("moves", start, "to", goal), () => drawStrip(t, start, goal, moves), 3, obstacle),
    error.node,
    wayRound.node,
  );
}
