import { useLayoutEffect } from "preact/hooks";
import { preparePython, pythonState } from "../../../sandbox/supply";
import { Button, ErrorNote, useApp } from "../../../ui";

/** Fetches and starts Python, and says how that is going until it is ready. */
export function PythonStatus() {
  const { t, store } = useApp();
  const state = pythonState.value;
  useLayoutEffect(() => {
    preparePython();
  }, []);

  if (state.status === "undelivered" || state.status === "broken")
    return (
      <div class="card warning stack">
        <ErrorNote message={t.lab.python[state.status]} />
        <div class="buttons">
          <Button onClick={preparePython}>{t.tryAgain}</Button>
          <Button onClick={() => store.set({ writtenIn: "javascript" }, true)}>{t.lab.useJavaScript}</Button>
        </div>
      </div>
    );
  if (state.status === "ready") return null;
  const isDownloading = state.status === "downloading";
  const words = isDownloading
    ? t.lab.python.downloading(state.received / 1e6, state.total / 1e6)
    : t.lab.python.starting;
  return (
    <p class="card buttons small">
      <progress
        aria-label={t.lab.python.progress}
        {...(isDownloading && { max: state.total, value: state.received })}
      />
      {words}
    </p>
  );
}
