import type { Link } from "#rules";
import { readLink, survey } from "#rules";
import type { Solving } from "./answers";
import type { Answer, Game, GameKeys } from "./game";
import { newGame } from "./game";
import type { Problem, Refusals } from "./problems";

/** What the address holds. */
export type Linked = Omit<Link, keyof GameKeys> & { game: Game };

/**
 * What is on screen but not in the address. The last four each name what they are about, and count
 * only while that is still on screen, so nothing has to clear them.
 */
export interface Passing {
  playing: boolean;
  speed: number;
  /** Whether the tiles have been left to the player since an answer last moved them. */
  isTrying: boolean;
  /** Whether the moves left are shown. */
  meter: boolean;
  /** How moves are listed. */
  notation: "letters" | "tiles";
  editing: "" | "board" | "goal";
  /** The answer that the last hint came from. */
  hint: { game: Game; answer: Answer } | null;
  solving: Solving | null;
  problem: Problem | null;
  refusals: Refusals;
}

export type State = Linked & Passing;
export type Listener = (state: State, remember: boolean) => void;

export function stateFrom({ board, goal, moves, at, challenge, ...others }: Link): Linked {
  // A worksheet keeps its goal, whatever becomes of the puzzle's.
  const sheetGoal = others.sheetGoal || survey(board, goal).goal.text;
  return { ...others, sheetGoal, game: newGame({ board, goal, moves, at, challenge }) };
}

/** A challenge withholds the lesson, as it does every tab but Solve. */
export const showsLesson = ({ view, game }: State) => view === "learn" && !game.challenge;

/** The one place where state lives. The address is this state written down. */
export class Store {
  state: State;
  #listeners: Set<Listener> = new Set();

  constructor(initial: Partial<State> = {}) {
    this.state = {
      ...stateFrom(readLink("").link),
      playing: false,
      isTrying: false,
      speed: 1,
      meter: false,
      notation: "letters",
      editing: "",
      hint: null,
      solving: null,
      problem: null,
      refusals: {},
      ...initial,
    };
  }

  /** @param remember Whether Back should return to the state before. */
  set(changes: Partial<State>, remember: boolean = false) {
    this.state = { ...this.state, ...changes };
    for (const listener of this.#listeners) listener(this.state, remember);
  }

  subscribe(listener: Listener) {
    this.#listeners.add(listener);
  }
}
