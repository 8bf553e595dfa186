// What every component may ask for, without having it passed down to it.

import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { FirstWords, Words } from "../locales/index";
import type { Answers } from "../model/answers";
import type { Intake } from "../model/intake";
import type { Player } from "../model/player";
import type { Store } from "../model/store";

/** A game, with the means to play and solve it. This is all that the element has. */
export interface Session {
  store: Store;
  player: Player;
  answers: Answers;
}

export interface App extends Session {
  intake: Intake;
  /** `cover` makes Back call `close`. It gives a function to call once the dialog has closed. */
  address: { cover(close: () => void): () => void };
  /** What a presenter's clicker does on the open tab. Without a `step`, it scrolls. */
  clicker: { step?: (direction: 1 | -1) => void };
}

export const SessionContext = createContext<Session | undefined>(undefined);
export const WordsContext = createContext<FirstWords | undefined>(undefined);

export const useSession = () => useContext(SessionContext) as Session;
export const useApp = () => useContext(SessionContext) as App;

/** The words of the present language, for a component that may be on the first screen. */
export const useFirstWords = () => useContext(WordsContext) as FirstWords;

/** All the words of the present language, for a component that is downloaded on demand. */
export const useWords = () => useContext(WordsContext) as Words;

/** Says what a presenter's clicker does for as long as this component is on screen. */
export function useClicker(step: (direction: 1 | -1) => void) {
  const { clicker } = useApp();
  useLayoutEffect(() => {
    clicker.step = step;
    return () => {
      if (clicker.step === step) clicker.step = undefined;
    };
  });
}
