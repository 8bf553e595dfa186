// What the browser's history holds of the page's state.
//
// A link says what is on screen. Its entry in the history holds the whole game as well, so that a
// reload or Back also knows whose moves those were, and what answer they strayed from.

import { type Exam, keysOfExam } from "./exam";
import { type Game, keysOf } from "./game";
import { DEFAULT_LINK, type Link, writeLink } from "./link";
import { type Linked, type State, stateFrom } from "./store";

/** This is raised when an entry changes shape. An entry in another format is read from its link alone. */
const FORMAT = 2;

export interface Entry {
  format: number;
  fragment: string;
  game: Game;
  isTrying: boolean;
  /** Only a worksheet's link carries this. The page and its history keep it meanwhile. */
  exam: Exam;
}

/** Only the lesson's links carry these. The page keeps them while the reader is on another tab. */
const placeInLesson = ({ track, chapter, slide, example }: Linked | Link) => ({ track, chapter, slide, example });

const showsExam = ({ view, exercise }: Linked | Link) => view === "exercises" && exercise === "worksheet";

/** The keys of the link to what is on screen. */
export function keysOnScreen(state: Linked): Link {
  const keys = { ...DEFAULT_LINK, ...keysOf(state.game) };
  for (const field of Object.keys(keys))
    if (field in state) Object.assign(keys, { [field]: state[field as keyof Linked] });
  if (state.view !== "learn") Object.assign(keys, placeInLesson(DEFAULT_LINK));
  return showsExam(state) ? { ...keys, ...keysOfExam(state.exam, keys) } : keys;
}

export function entryOf(state: Linked & Pick<State, "isTrying">): Entry {
  const { game, isTrying, exam } = state;
  return { format: FORMAT, fragment: writeLink(keysOnScreen(state)), game, isTrying, exam };
}

/** The entry that the browser has kept, if it belongs to the fragment that is in the address now. */
export function entryFor(fragment: string, kept: Entry | null) {
  return kept?.format === FORMAT && kept.fragment === fragment ? kept : undefined;
}

/** The state that a link opens, given the state that the page is in and any entry that was kept with the link. */
export function stateAfter(state: Linked, link: Link, kept?: Entry): Linked & Pick<State, "isTrying"> {
  const place = placeInLesson(link.view === "learn" ? link : state);
  const linked = stateFrom({ ...link, ...place, lang: link.lang || state.lang });
  const bringsExam = showsExam(link) || link.sheet !== "";
  const earlierExam = state.exam.sheet ? state.exam : kept?.exam;
  return {
    ...linked,
    exam: (!bringsExam && earlierExam) || linked.exam,
    game: kept?.game ?? linked.game,
    isTrying: kept?.isTrying ?? link.at === 0,
  };
}
