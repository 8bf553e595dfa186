// The four tabs, and which of a link's views each of them shows.

import type { Link } from "../model/link";
import { PuzzleTab } from "../tabs/puzzle";
import { Button, onDemand, useSession } from "../ui";

const PANELS = {
  puzzle: PuzzleTab,
  algorithms: onDemand(async () => (await import("../tabs/algorithms/index")).AlgorithmsTab),
  learn: onDemand(async () => (await import("../tabs/learn/index")).LearnTab),
  exercises: onDemand(async () => (await import("../tabs/exercises/index")).ExercisesTab),
};

export type Tab = keyof typeof PANELS;

export const TABS = Object.keys(PANELS) as Tab[];

export const TAB_OF_VIEW: Record<Link["view"], Tab> = {
  solve: "puzzle",
  search: "algorithms",
  compare: "algorithms",
  learn: "learn",
  exercises: "exercises",
};

/** Every tab but the first could give a challenge's answer away. */
function Withheld() {
  const { t, store, player } = useSession();
  return (
    <div class="card stack withheld">
      <h2>{t.hiddenInChallenge}</h2>
      <div class="buttons">
        <Button class="primary" onClick={() => store.set({ view: "solve" }, true)}>
          {t.backToChallenge}
        </Button>
        <Button onClick={() => player.giveUp()}>{t.giveUp}</Button>
      </div>
    </div>
  );
}

export function TabPanel() {
  const { store, player } = useSession();
  const tab = TAB_OF_VIEW[store.state.view];
  const Panel = player.isChallenge && tab !== "puzzle" ? Withheld : PANELS[tab];
  return (
    <div id="panel" class="panel" role="tabpanel" tabIndex={-1} aria-labelledby={`tab-${tab}`}>
      <Panel />
    </div>
  );
}
