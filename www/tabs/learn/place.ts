// Where the reader is in the lesson, and where they left off on their last visit.

import { useLayoutEffect } from "preact/hooks";
import type { Link } from "../../model/link";
import { changeStored, readStored } from "../../model/storage";
import { CHAPTERS, chapterIn, keysOf, TRACKS } from "./chapters";
import { useLesson } from "./words";

const KEY = "eight-lesson";

type Bookmark = Pick<Link, "track" | "chapter" | "slide">;

/** Storage may hold anything, so the place must be checked. */
function storedBookmark(): Bookmark | undefined {
  const { track, chapter, slide } = readStored(KEY) as Bookmark;
  const isChapter =
    Object.hasOwn(TRACKS, track) && TRACKS[track].some((name) => keysOf(track, name).chapter === chapter);
  return isChapter && Number.isInteger(slide) && slide > 0 ? { track, chapter, slide } : undefined;
}

/** The page itself keeps the place after the lesson has been opened once. */
let hasBeenOpened = false;

/** Takes a reader who opens the lesson without naming a place back to where they were. */
function useBookmark(place: Bookmark) {
  const { store, say } = useLesson();
  const { example, present, figure } = store.state;

  useLayoutEffect(() => {
    if (hasBeenOpened) return;
    hasBeenOpened = true;
    const bookmark = storedBookmark();
    const isNamed = (key: string) => new RegExp(`[?#&]${key}=`).test(location.href);
    const isFree = place.chapter === "start" && !["chapter", "slide"].some(isNamed) && !example && !present && !figure;
    if (!bookmark || !isFree || (isNamed("track") && bookmark.track !== place.track)) return;
    const isPastOpening = bookmark.chapter !== "start" || bookmark.slide > 1;
    store.set({ ...bookmark, toast: isPastOpening ? () => say.resumed : null });
  }, []);

  useLayoutEffect(() => {
    // A figure in someone's slides is not a place in the reader's own course.
    if (place.chapter !== "own" && !figure) changeStored(KEY, { version: 1, ...place });
  }, [place.track, place.chapter, place.slide]);
}

/** The track, the chapter and the slide that are open, and the puzzle that they are told on. */
export function usePlace() {
  const { store, player } = useLesson();
  const { slide, example } = store.state;
  const { track, name } = chapterIn(store.state);
  const chapter = CHAPTERS[name];
  // Any number beyond a chapter's slides means its last.
  const number = Math.max(1, Math.min(slide, chapter.slides.length));
  useBookmark({ ...keysOf(track, name), slide: number });
  const puzzle =
    name === "own"
      ? { board: player.position.text, goal: player.survey.goal.text }
      : { board: example || chapter.board, goal: "last" };
  return { track, name, chapter, number, ...puzzle };
}
