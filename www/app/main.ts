import type { Words } from "../locales/index";
import type { Answers } from "../model/answers";
import type { Player } from "../model/player";
import type { Store } from "../model/store";
import type { Address } from "./address";
import type { Notices } from "./notices";
import { start } from "./start";

/** What every part of the page is given. */
export interface App {
  store: Store;
  address: Address;
  player: Player;
  answers: Answers;
  notices: Notices;
  /** The words of the present language. */
  t: Words;
}

// boot.js has already told a browser that cannot run the page what it needs.
if (!("unfit" in document.documentElement.dataset))
  start().catch((error) => dispatchEvent(new CustomEvent("eight-failed", { detail: error?.message ?? error })));
