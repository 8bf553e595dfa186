// The board that a chapter is told on, for the reader to change, and where its figure leads.

import "./example.css";
import { play, preset, shuffle } from "#rules";
import type { Link } from "../../model/link";
import { PuzzleFields } from "../../parts/setup/fields";
import { Button, linkTo } from "../../ui";
import { type Chapter, pictureAt, type Slide } from "./chapter";
import type { Picture } from "./figures";
import type { Playhead } from "./playhead";
import { ExampleTiles } from "./tiles";
import { useLesson } from "./words";

const SCALES = { tree: "close", layers: "far", map: "map" } as const;

/** The keys of a link to the same search at the same step, if the picture is of one. */
function searchIn(picture: Picture | undefined): Partial<Link> | undefined {
  if (!picture || !("frame" in picture) || !picture.replay) return undefined;
  const { replay, frame, kind } = picture;
  return { view: "search", algorithm: replay.trace.plan.algorithm, step: frame?.step, scale: SCALES[kind] };
}

const goalFor = (board: string) => preset("last", play(board, "").size);

function anotherBoard(chapter: Chapter, board: string): string {
  const goal = goalFor(chapter.board);
  const other = shuffle(goal, chapter.shuffleMoves);
  // On the smallest board, chance alone would often seem to do nothing.
  return other === board || other === goal ? anotherBoard(chapter, board) : other;
}

interface ExampleProps {
  chapter: Chapter;
  board: string;
  slide: Slide | undefined;
  playhead: Playhead;
}

export function Example({ chapter, board, slide, playhead }: ExampleProps) {
  const { t, say, store } = useLesson();
  const search = searchIn(slide && pictureAt(slide, playhead.restingAt.value));
  const keys = search ? { ...search, ...slide?.rules } : chapter.link;
  return (
    <section class="example buttons top not-presented not-in-figure not-printed" aria-labelledby="example-title">
      <h3 id="example-title">{say.changeBoard}</h3>
      {!chapter.hasOwnTiles && <ExampleTiles position={play(board, "")} goal={play(goalFor(board), "")} />}
      <div class="buttons">
        <Button onClick={() => store.set({ example: anotherBoard(chapter, board) })}>{t.shuffle}</Button>
        <Button blocked={board === chapter.board && say.isOwn} onClick={() => store.set({ example: "" })}>
          {say.reset}
        </Button>
      </div>
      <a class="small" href={linkTo({ ...keys, board, lang: store.state.lang })}>
        {keys.view === "learn" ? say.openInFull : say.openInSearch}
      </a>
    </section>
  );
}

/** The last chapter is told on the player's puzzle, whatever its size and goal. */
export function OwnPuzzle() {
  return (
    <div class="example buttons top not-presented not-in-figure not-printed">
      <PuzzleFields />
    </div>
  );
}
