import { effect, signal } from "@preact/signals";

/**
 * A signal whose value outlasts a reload of this browser tab. Other tabs do not see it. If the browser
 * refuses to store it, it is an ordinary signal.
 */
export function keptSignal<Value>(key: string, initial: Value) {
  const kept = signal(initial);
  try {
    kept.value = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? initial;
  } catch {}
  effect(() => {
    const text = JSON.stringify(kept.value);
    try {
      // If the new value does not fit, an older one must not come back in its place.
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, text);
    } catch {}
  });
  return kept;
}
