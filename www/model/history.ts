// What the browser's history holds of the page's state.
//
// A link says what is on screen. Its entry in the history holds the whole game as well, so that a
// reload or Back also knows whose moves those were, and what answer they strayed from.

import { survey } from "#rules";
import { type Game, keysOf } from "./game";
import { DEFAULT_LINK, type Link, writeLink } from "./link";
import { type Linked, type State, stateFrom } from "./store";

/** This is raised when an entry changes shape. An entry in another format is read from its link alone. */
const FORMAT = 2;

type Paper = Pick<Link, "sheet" | "sheetGoal" | "question" | "expansions">;

export interface Entry {
  format: number;
  fragment: string;
  game: Game;
  isTrying: boolean;
  paper: Paper;
}

/** Only the lesson's links carry these. The page keeps them while the reader is on another tab. */
const placeInLesson = ({ chapter, slide, example }: Linked | Link) => ({ chapter, slide, example });

/** Only a worksheet's link carries these. The page and its history keep them meanwhile. */
const paperOf = ({ sheet, sheetGoal, question, expansions }: Paper) => ({ sheet, sheetGoal, question, expansions });

const showsPaper = ({ view, exercise }: Linked | Link) => view === "exercises" && exercise === "worksheet";

/** The keys of the link to what is on screen. */
export function keysOnScreen(state: Linked): Link {
  const keys = { ...DEFAULT_LINK, ...keysOf(state.game) };
  for (const field of Object.keys(keys))
    if (field in state) Object.assign(keys, { [field]: state[field as keyof Linked] });
  if (state.view !== "learn") Object.assign(keys, placeInLesson(DEFAULT_LINK));
  if (!showsPaper(state)) Object.assign(keys, paperOf(DEFAULT_LINK));
  else if (!keys.sheet || keys.sheetGoal === survey(keys.board, keys.goal).goal.text) keys.sheetGoal = "";
  return keys;
}

export function entryOf(state: Linked & Pick<State, "isTrying">): Entry {
  const { game, isTrying } = state;
  return { format: FORMAT, fragment: writeLink(keysOnScreen(state)), game, isTrying, paper: paperOf(state) };
}

/** The entry that the browser has kept, if it belongs to the fragment that is in the address now. */
export function entryFor(fragment: string, kept: Entry | null) {
  return kept?.format === FORMAT && kept.fragment === fragment ? kept : undefined;
}

/** The state that a link opens, given the state that the page is in and any entry that was kept with the link. */
export function stateAfter(state: Linked, link: Link, kept?: Entry): Linked & Pick<State, "isTrying"> {
  const place = placeInLesson(link.view === "learn" ? link : state);
  const linked = stateFrom({ ...link, ...place, lang: link.lang || state.lang });
  const bringsPaper = showsPaper(link) || link.sheet !== "";
  const earlierPaper = state.sheet ? paperOf(state) : kept?.paper;
  return {
    ...linked,
    ...(bringsPaper ? undefined : earlierPaper),
    game: kept?.game ?? linked.game,
    isTrying: kept?.isTrying ?? link.at === 0,
  };
}
