// Messages that belong to no one control.

import "./notices.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { problemAt } from "../model/problems";
import { Button, ErrorNote, IconButton, useFirstScreen, useSession } from "../ui";
import { waitingRelease } from "./offline";

const TOAST_MILLIS = 4000;

/** Most text is read sooner than this, and needs no word. */
const SLOW_MILLIS = 400;

function Banner({ onClose, children }: { onClose(): void; children: ComponentChildren }) {
  const { t } = useSession();
  return (
    <div class="banner row framed">
      {children}
      <IconButton icon="close" name={t.close} onClick={onClose} />
    </div>
  );
}

function Toast() {
  const { t, store, intake } = useFirstScreen();
  const { toast } = store.state;
  useEffect(() => {
    const timer = setTimeout(() => store.state.toast === toast && store.set({ toast: null }), TOAST_MILLIS);
    return () => clearTimeout(timer);
  }, [toast]);

  const isReading = intake.isReading.value;
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(isReading), isReading ? SLOW_MILLIS : 0);
    return () => clearTimeout(timer);
  }, [isReading]);

  return (
    <p class="toast" role="status">
      {isReading && isSlow ? t.reading : toast?.(t)}
    </p>
  );
}

export function Notices() {
  const { t, store } = useFirstScreen();
  const error = problemAt(t, store.state, "page");
  const release = waitingRelease.value;
  function putOffRelease() {
    waitingRelease.value = undefined;
  }
  return (
    <div class="notices not-printed">
      {error && (
        <Banner onClose={() => store.set({ problem: null })}>
          <ErrorNote message={error} />
        </Banner>
      )}
      {release && (
        <Banner onClose={putOffRelease}>
          <p role="status">{t.newRelease}</p>
          <Button onClick={release.takeOver}>{t.reload}</Button>
        </Banner>
      )}
      <Toast />
    </div>
  );
}
