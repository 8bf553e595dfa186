import type { App } from "../../app/main";
import { withTabWords } from "../../locales/index";
import { hasMap } from "../../parts/map/terrain";
import { afterMoment, fill, h } from "../../ui/dom";

/** The room for the map. Its code is fetched once the board is on screen, and only if it is wanted. */
export function createMapSlot(app: App) {
  const { t, store, player } = app;
  const node = h("div", { class: "card journey" }, h("p", { class: "muted belated" }, t.drawingMap));
  let journey: ReturnType<typeof import("./route").createJourney> | undefined;
  let [isAsked, isClosed] = [false, false];

  async function fetchMap() {
    isAsked = true;
    await afterMoment();
    const loaded = await withTabWords(t, import("./route")).catch(() => undefined);
    if (isClosed) return;
    journey = loaded?.createJourney(app);
    fill(node, journey?.nodes ?? h("p", { class: "muted" }, t.downloadFailed));
    store.set({});
  }

  return {
    node,
    update(isWanted: boolean, lostGround?: ArrayLike<number>) {
      const { position, survey, line } = player;
      const hasWay = hasMap(position) && !survey.repair && line.start !== survey.goal.text;
      node.hidden = !(isWanted && hasWay);
      if (node.hidden) return;
      if (!isAsked) fetchMap();
      journey?.update(lostGround);
    },
    close() {
      isClosed = true;
      journey?.close();
    },
  };
}
