import { batch, type Signal, signal } from "@preact/signals";
import type { Say } from "../locales";
import type { Solving } from "./answers";
import { type Exam, type ExamKeys, examIn } from "./exam";
import { type Answer, type Game, type GameKeys, newGame } from "./game";
import { DEFAULT_LINK, type Link } from "./link";
import type { Listing } from "./listing";
import type { Problem } from "./problems";

/** What the address holds: every key of a link, with those of the game and of the exam each gathered into one value. */
export type Linked = Omit<Link, keyof GameKeys | keyof ExamKeys> & { game: Game; exam: Exam };

export interface Entering {
  /** An image that was dropped, pasted or opened. */
  image?: File;
  /** Whether to begin with the board on screen, so that it can be put right. */
  isCorrection?: boolean;
}

/** What is on screen but not in the address. */
interface Passing {
  playing: boolean;
  speed: number;
  /** Whether the tiles have been left to the player since an answer last moved them. */
  isTrying: boolean;
  /** Whether the moves left are shown. */
  meter: boolean;
  /** How moves are listed. */
  notation: "letters" | "tiles";
  /** How an entered puzzle's moves are listed. This is not saved, so each visit begins with tiles. */
  enteredNotation: "letters" | "tiles";
  /** While "Enter my puzzle" is open, what it was opened for. Each request is a new object. */
  entering: Entering | null;
  /** The boards of the last file that had several. They are kept, so that another can be picked. */
  listing: Listing | null;
  isListOpen: boolean;
  /** A message that goes by itself. */
  toast: Say | null;
  // Each of these three names what it is about, and counts only while that is on screen. So nothing has to clear them.
  hint: { game: Game; answer: Answer } | null;
  solving: Solving | null;
  problem: Problem | null;
}

export type State = Linked & Passing;

/** Whether the lesson is showing boards of its own, and nothing of the player's puzzle. */
export const isInLesson = ({ view, chapter }: Linked) => view === "learn" && chapter !== "own";

export function stateFrom(link: Link): Linked {
  const { board, goal, entered, missing, moves, at, challenge, ...rest } = link;
  const { daily, rival, name, replyTo, replyToName, sheet, sheetGoal, question, expansions, ...others } = rest;
  return { ...others, game: newGame(link), exam: examIn(link) };
}

/**
 * The one place where shared state lives. Each field of `state` is a signal underneath, so a component
 * that reads `store.state.step` is drawn again when the step changes, and only then.
 */
export class Store {
  readonly state = {} as Readonly<State>;
  /** It counts the changes that the browser's Back button should undo. */
  readonly milestones = signal(0);
  #signals = new Map<string, Signal<unknown>>();

  constructor(initial: Partial<State> = {}) {
    const values: State = {
      ...stateFrom(DEFAULT_LINK),
      playing: false,
      speed: 1,
      isTrying: false,
      meter: false,
      notation: "letters",
      enteredNotation: "tiles",
      entering: null,
      listing: null,
      isListOpen: false,
      toast: null,
      hint: null,
      solving: null,
      problem: null,
      ...initial,
    };
    for (const [name, value] of Object.entries(values)) {
      const field = signal(value);
      this.#signals.set(name, field);
      Object.defineProperty(this.state, name, { enumerable: true, get: () => field.value });
    }
  }

  /** @param isMilestone Whether Back should return to the state before this change. */
  set(changes: Partial<State>, isMilestone = false) {
    batch(() => {
      for (const [name, field] of this.#signals) if (name in changes) field.value = changes[name as keyof State];
      if (isMilestone) this.milestones.value = this.milestones.peek() + 1;
    });
  }
}
