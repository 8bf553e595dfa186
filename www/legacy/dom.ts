export * from "../ui/dom";
export { prefersStillness, watchMedium } from "../ui/media";

/** Writes text only when it differs, so that a live region does not repeat itself. */
export function setText(element: Element, text: string) {
  if (element.textContent !== text) element.textContent = text;
}

/** Wraps a function so that it only runs when its arguments have changed. */
export function memo<Arguments extends unknown[], Result>(
  compute: (...values: Arguments) => Result,
): (...values: Arguments) => Result {
  let last: { values: Arguments; result: Result } | undefined;
  return (...values) => {
    if (!last?.values.every((value, index) => value === values[index])) {
      // Noted first, since `compute` may cause another call with the same values.
      const call = { values, result: undefined as Result };
      last = call;
      call.result = compute(...values);
    }
    return (last as { result: Result }).result;
  };
}
