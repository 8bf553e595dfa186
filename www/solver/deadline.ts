const TICKS = 4;

/**
 * A timeout for work that runs while the page does. A phone freezes both during an app switch, and
 * a plain timeout would fire on waking. This one counts ticks, and a freeze costs it only one.
 * @returns Calls it off.
 */
export function setDeadline(expire: () => void, millis: number): () => void {
  let ticks = 0;
  const timer = setInterval(() => {
    if (++ticks < TICKS) return;
    clearInterval(timer);
    expire();
  }, millis / TICKS);
  return () => clearInterval(timer);
}
