import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { everyFrame, prefersStillness } from "../../../ui";
import { type Race, runnersOf } from "./race";

/** The clock goes ten times as far in this long. */
const MILLIS_PER_DECADE = 800;

/** The start waits this long for slow searches. Any that take longer join the race late. */
const WAIT_MILLIS = 1500;

/**
 * The race's clock, which counts the boards that each search has had time to expand. The component is
 * drawn again in every frame, until the clock has passed the last search.
 * @param id The clock goes back to zero when this changes.
 * @param isWaiting Whether some maps are still being recorded.
 */
export function useClock(race: Race, id: unknown, isWaiting: boolean) {
  const clock = useMemo(() => ({ boards: signal(0), startsAt: Infinity }), [id]);
  const finish = Math.max(...runnersOf(race).map(({ expanded }) => expanded));

  useLayoutEffect(() => {
    if (finish === 0) return;
    clock.startsAt = Math.min(clock.startsAt, performance.now() + (isWaiting ? WAIT_MILLIS : 0));
    return everyFrame(() => {
      const decades = (performance.now() - clock.startsAt) / MILLIS_PER_DECADE;
      clock.boards.value = prefersStillness() ? Infinity : Math.floor(10 ** decades);
      return clock.boards.value < finish;
    });
  }, [clock, finish, isWaiting]);

  return clock.boards.value;
}
