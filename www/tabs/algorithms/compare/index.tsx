import "./compare.css";
import { useMemo, useState } from "preact/hooks";
import { describeRules } from "../../../export/caption";
import { DEFAULT_LINK } from "../../../model/link";
import { tabledGoal } from "../../../model/tabled-goal";
import { hasMap, loadTerrain } from "../../../parts/map/terrain";
import { Obstacle } from "../../../parts/recording/recording";
import { useLinkedChoices } from "../../../parts/rules/choices";
import { Rules } from "../../../parts/rules/rules";
import { ask } from "../../../solver/client";
import { changedRules } from "../../../trace/algorithms";
import { Button, ErrorNote, useApp, useWork } from "../../../ui";
import { Scroller, Table } from "../../../ui/table";
import { planExperiment } from "./experiment";
import { ExportComparison } from "./exports";
import { Growth } from "./growth";
import { Maps } from "./maps";
import { lineUp, type Race, runRace } from "./race";
import { raceTable } from "./tables";

/** The Compare view: searches racing on the board on screen, and how their work grows with depth. */
export function CompareView() {
  const { t, player } = useApp();
  const { position, survey, isSearchable } = player;
  const linked = useLinkedChoices();
  const rules = linked.choices;
  const [areAllWanted, setAllWanted] = useState(false);
  const [attempt, setAttempt] = useState(0);
  const [isExporting, setExporting] = useState(false);

  const blank = useMemo(
    () => (isSearchable ? lineUp(position, survey.goal, rules, areAllWanted) : undefined),
    [position.text, survey.goal.text, JSON.stringify(rules), areAllWanted, attempt],
  );
  const work = useWork<Race, Race>(
    blank && ((signal, onProgress) => runRace({ ask, loadTerrain }, blank, signal, onProgress)),
    [blank],
  );
  const race = work.status === "failed" ? undefined : (work.result ?? work.progress ?? blank);
  const isRunning = work.status === "working";
  const plan = planExperiment(tabledGoal(player).text, rules);
  const hasOwnRules = changedRules(rules).length > 0 || rules.order !== DEFAULT_LINK.order;

  return (
    <>
      <div class="with-rules">
        <div class="choices buttons compare-tools">
          {blank && (
            <>
              <Button once class="again" onClick={isRunning ? work.cancel : () => setAttempt(attempt + 1)}>
                {isRunning ? t.cancel : t.raceAgain}
              </Button>
              <Button once onClick={() => setAllWanted(!areAllWanted)}>
                {areAllWanted ? t.showFewer : t.showAll}
              </Button>
            </>
          )}
          <Button onClick={() => setExporting(true)}>{t.export}</Button>
        </div>
        <Rules {...linked} />
      </div>
      <div class="lead compare-lead buttons">
        {blank && hasMap(position) && <h2>{t.raceTitle}</h2>}
        {/* Rules that were set on another view change every figure here, so they must not go unseen. */}
        {hasOwnRules && <p class="muted small">{describeRules(t, rules)}</p>}
      </div>
      <div class="compare algorithms-body stack">
        {!blank && <Obstacle />}
        <ErrorNote message={work.error} />
        {race && hasMap(position) && <Maps race={race} id={blank} isRunning={isRunning} />}
        {race && <Figures race={race} isRunning={isRunning} />}
        <Growth plan={plan} isExporting={isExporting} isRacing={isRunning} />
      </div>
      {isExporting && <ExportComparison race={race} plan={plan} onClose={() => setExporting(false)} />}
    </>
  );
}

/** A board that is too large for a map has no other picture of the race, so its table shows the work as bars. */
function Figures({ race, isRunning }: { race: Race; isRunning: boolean }) {
  const { t } = useApp();
  const { head, rows } = raceTable(t, race, isRunning);
  const most = Math.max(1000, ...race.lanes.map(({ expanded }) => expanded));
  const withBar = ([name, ...cells]: string[], lane: number) => {
    const share = Math.log1p(race.lanes[lane].expanded) / Math.log1p(most);
    return [
      <div key="name" class="effort" style={{ "--share": share }}>
        {name}
      </div>,
      ...cells,
    ];
  };
  return (
    <section class="card stack">
      <h2>{t.figuresTitle}</h2>
      <Scroller name={t.figuresTitle}>
        <Table head={head} rows={hasMap(race.start) ? rows : rows.map(withBar)} />
      </Scroller>
      <p class="muted small">{`${hasMap(race.start) ? "" : t.barsNote} ${t.figuresNote}`}</p>
    </section>
  );
}
