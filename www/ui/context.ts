// What every component may ask for, without having it passed down to it.

import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { FirstWords, Words } from "../locales";
import type { Answers } from "../model/answers";
import type { Intake } from "../model/intake";
import type { Player } from "../model/player";
import type { Store } from "../model/store";

/** A game, with the means to play and solve it. This is all that the element has. */
export interface Session {
  /** The words of the present language. */
  t: FirstWords;
  store: Store;
  player: Player;
  answers: Answers;
}

export interface App extends Omit<Session, "t"> {
  intake: Intake;
  /** `cover` makes Back call `close`. It gives a function to call once the dialog has closed. */
  address: { cover(close: () => void): () => void };
  /** What a presenter's clicker does on the open tab. Without a `step`, it scrolls. */
  clicker: { step?: (direction: 1 | -1) => void };
}

export const Context = createContext<Partial<Session>>({});

/** For a component that the element shows too. */
export const useSession = () => useContext(Context) as Session;

/** For a component of the page's first screen, which has only that screen's words. */
export const useFirstScreen = () => useContext(Context) as App & Session;

/** For a component that is downloaded on demand. All the words have come with it. */
export const useApp = () => useContext(Context) as App & { t: Words };

/** Says what a presenter's clicker does for as long as this component is on screen. */
export function useClicker(step: (direction: 1 | -1) => void) {
  const { clicker } = useFirstScreen();
  useLayoutEffect(() => {
    clicker.step = step;
    return () => {
      if (clicker.step === step) clicker.step = undefined;
    };
  });
}
