import { copyOfPage } from "#host";
import { button } from "../legacy/widgets";
import type { App } from "./main";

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
export async function keepForOffline(app: App) {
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
      if (!controlled) return;
      const reload = button(app.t.reload, () => registration.waiting?.postMessage("take-over"));
      app.notices.offer(app.t, app.t.newRelease, reload);
    });
    if (isReturning) await registration.update();
  } catch {
    // Offline, or storage is refused. The page works all the same.
  }
}
