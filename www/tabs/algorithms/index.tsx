import "./algorithms.css";
import { useLayoutEffect } from "preact/hooks";
import { PuzzleCorner } from "../../parts/setup/corner";
import { onDemand, Segments, useApp } from "../../ui";

const SearchView = onDemand(async () => (await import("./search/index")).SearchView);
const CompareView = onDemand(async () => (await import("./compare/index")).CompareView);

/** The Algorithms tab: one search of the board step by step, or all of them side by side. */
export function AlgorithmsTab() {
  const { t, store, player } = useApp();
  const { view } = store.state;

  useLayoutEffect(() => {
    const played = player.game.path.at;
    if (played > 0 && player.isSearchable) store.set({ toast: () => t.partlyPlayed(played) });
  }, []);

  return (
    <div class="algorithms" data-view={view}>
      <PuzzleCorner />
      <Segments
        class="view-switch not-in-figure"
        name={t.tabNames.algorithms}
        labels={t.algorithmViews}
        value={view}
        onChoose={(chosen) => store.set({ view: chosen }, true)}
      />
      {view === "compare" ? <CompareView /> : <SearchView />}
    </div>
  );
}
