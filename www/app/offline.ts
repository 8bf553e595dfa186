import { signal } from "@preact/signals";
import { copyOfPage } from "#host";

/** A new release that has been downloaded whole, and waits for the reader's word. */
export const waitingRelease = signal<{ takeOver(): void } | undefined>(undefined);

/** The first screen has the network to itself for this long. */
const DELAY_MILLIS = 1500;

/**
 * Calls back whenever a whole new release is waiting, whether it came before this page opened, is
 * on its way now, or comes later.
 */
function watchForRelease(registration: ServiceWorkerRegistration, onWaiting: () => void) {
  const follow = () => {
    const next = registration.installing;
    next?.addEventListener("statechange", () => next.state === "installed" && onWaiting());
  };
  registration.addEventListener("updatefound", follow);
  follow();
  if (registration.waiting) onWaiting();
}

/**
 * Registers the service worker. A new release takes over together with a reload of every open tab,
 * so that no page ever runs files from two. That interrupts, so the reader is asked first.
 */
export async function keepForOffline() {
  try {
    const workers = navigator.serviceWorker;
    if (!workers || window !== top || copyOfPage) return;
    let controlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      if (controlled) location.reload();
      controlled = true;
    });

    const isReturning = controlled;
    if (!isReturning) await new Promise((resolve) => setTimeout(resolve, DELAY_MILLIS));
    const registration = await workers.register("service-worker.js");
    watchForRelease(registration, () => {
      if (controlled) waitingRelease.value = { takeOver: () => registration.waiting?.postMessage("take-over") };
    });
    if (isReturning) await registration.update();
  } catch {
    // Offline, or storage is refused. The page works all the same.
  }
}
