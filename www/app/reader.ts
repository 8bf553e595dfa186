import { loadTabWords } from "../locales";
import { type Ask, ask } from "../solver/client";

/**
 * Asks the worker to read something. The words for what it may find wrong are not in the first screen, so
 * they are fetched meanwhile. If that fails, a fault is given in the solver's own English.
 */
export const askReader: Ask = (...request) => {
  const words = loadTabWords().catch(() => {});
  return ask(...request).finally(() => words);
};
