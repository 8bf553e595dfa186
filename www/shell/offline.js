import { button } from "../widgets.js";

/** The first screen has the network to itself for this long. */
const DELAY_MILLIS = 1500;

/**
 * Registers the service worker. A new release waits until it is complete, and then takes over
 * together with a reload, so that no page ever runs files from two.
 * @param {import("../main.js").App} app
 */
export async function keepForOffline(app) {
  try {
    const workers = navigator.serviceWorker;
    if (!workers || window !== top) return;
    let controlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      if (controlled) location.reload();
      controlled = true;
    });
    // Nothing has been typed yet, so a release that is already waiting can come in unasked.
    (await workers.getRegistration(location.href))?.waiting?.postMessage("take-over");

    if (!controlled) await new Promise((resolve) => setTimeout(resolve, DELAY_MILLIS));
    const registration = await workers.register("service-worker.js");
    const offerWhenReady = () => {
      const next = registration.installing;
      next?.addEventListener("statechange", () => {
        if (next.state !== "installed" || !workers.controller) return;
        app.notices.offer(
          app.t.newRelease,
          button(app.t.reload, () => next.postMessage("take-over")),
        );
      });
    };
    offerWhenReady();
    registration.addEventListener("updatefound", offerWhenReady);
    await registration.update();
  } catch {
    // Offline, or storage is refused. The page works all the same.
  }
}
