// JSON objects in `localStorage`. The browser may refuse it, and what it holds may be anything.

/** The object under a key. It is empty if there is none, or if it cannot be read. */
export function readStored(key: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * Changes some fields of an object. The others stay, since another tab or a later release may have written them.
 * @returns Whether the browser allowed it.
 */
export function changeStored(key: string, changes: object) {
  try {
    localStorage.setItem(key, JSON.stringify({ ...readStored(key), ...changes }));
    return true;
  } catch {
    return false;
  }
}
