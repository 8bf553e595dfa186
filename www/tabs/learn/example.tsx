// The board that a chapter is told on, for the reader to change, and where its figure leads.

import { play, preset, shuffle } from "#rules";
import type { App } from "../../legacy/adapter";
import { assign, h, setText } from "../../legacy/dom";
import { block, button } from "../../legacy/widgets";
import type { Link } from "../../model/link";
import { linkTo } from "../../ui/links";
import type { Chapter } from "./chapter";
import type { Context, Picture } from "./figures/index";
import { createTiles } from "./tiles";

const SCALES = { tree: "close", layers: "far", map: "map", smallMap: "map" } as const;

/** The same search at the same step, if the picture is of one. */
function searchIn(picture: Picture | undefined): Partial<Link> | undefined {
  if (!picture || !("replay" in picture) || picture.kind === "halves") return undefined;
  const { replay, frame, kind } = picture;
  return replay && { view: "search", algorithm: replay.trace.plan.algorithm, step: frame?.step, scale: SCALES[kind] };
}

export function createExample({ store }: App, { t, say, change }: Context) {
  let shown: { chapter: Chapter<unknown>; board: string };
  const tiles = createTiles(t, "example", (letters, before) => change(play(before.text, letters).text));
  const goalOf = (board: string) => preset("last", play(board, "").size);

  function shuffled() {
    const { chapter, board } = shown;
    const goal = goalOf(chapter.board);
    let next = board;
    // On the smallest board, chance alone would often seem to do nothing.
    while (next === board || next === goal) next = shuffle(goal, chapter.shuffleMoves);
    return next;
  }

  const reset = button(say.reset, () => change(shown.chapter.board));
  const link = h("a");
  const ownBoard = button(say.ownBoard, () => store.set({ view: "why" }, true));
  return {
    node: h(
      "section",
      { class: "example", "aria-labelledby": "example-title" },
      h("h3", { id: "example-title" }, say.changeBoard),
      tiles.node,
      h(
        "div",
        { class: "buttons" },
        button(t.shuffle, () => change(shuffled())),
        reset,
      ),
      h("div", { class: "onward" }, link, ownBoard),
    ),
    show(chapter: Chapter<unknown>, board: string) {
      shown = { chapter, board };
      tiles.show(play(board, ""), play(goalOf(board), ""));
      tiles.node.hidden = Boolean(chapter.hasOwnTiles);
      block(reset, board === chapter.board && say.isOwn);
    },
    linkTo(picture?: Picture) {
      const keys = searchIn(picture) ?? shown.chapter.link;
      assign(link, { href: linkTo({ ...keys, board: shown.board, lang: store.state.lang }) });
      setText(link, keys.view === "why" ? say.openInFull : say.openInSearch);
    },
  };
}
