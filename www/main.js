import { start } from "./start.js";

/**
 * What every part of the page is given.
 * @typedef {object} App
 * @property {import("./state/store.js").Store} store
 * @property {import("./state/address.js").Address} address
 * @property {import("./board/player.js").Player} player
 * @property {import("./board/answers.js").Answers} answers
 * @property {import("./shell/notices.js").Notices} notices
 * @property {import("./locales/index.js").Words} t The words of the present language.
 */

// boot.js has already told a browser that cannot run the page what it needs.
if (!("unfit" in document.documentElement.dataset))
  start().catch((error) => dispatchEvent(new CustomEvent("eight-failed", { detail: error?.message ?? error })));
