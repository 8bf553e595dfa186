import { start } from "./start";

/**
 * What every part of the page is given.
 * @typedef {object} App
 * @property {import("../model/store").Store} store
 * @property {import("./address").Address} address
 * @property {import("../model/player").Player} player
 * @property {import("../model/answers").Answers} answers
 * @property {import("./notices").Notices} notices
 * @property {import("../locales/index").Words} t The words of the present language.
 */

// boot.js has already told a browser that cannot run the page what it needs.
if (!("unfit" in document.documentElement.dataset))
  start().catch((error) => dispatchEvent(new CustomEvent("eight-failed", { detail: error?.message ?? error })));
