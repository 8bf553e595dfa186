import "./compare.css";
import { useMemo, useState } from "preact/hooks";
import { describeRules } from "../../../export/caption";
import { explain } from "../../../locales";
import { DEFAULT_LINK } from "../../../model/link";
import { tabledGoal } from "../../../model/tabled-goal";
import { hasMap, loadTerrain } from "../../../parts/map/terrain";
import { Obstacle } from "../../../parts/recording/recording";
import { useLinkedChoices } from "../../../parts/rules/choices";
import { Rules } from "../../../parts/rules/rules";
import { ask } from "../../../solver/client";
import { changedRules } from "../../../trace/algorithms";
import { Button, ErrorNote, useApp, useWork } from "../../../ui";
import { Scroller } from "../../../ui/scroller";
import { Bars } from "./bars";
import { planExperiment } from "./experiment";
import { ExportComparison } from "./exports";
import { FiguresTable } from "./figures";
import { Growth } from "./growth";
import { Maps } from "./maps";
import { lineUp, type Race, runRace } from "./race";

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
        <div class="choices">
          <div class="buttons compare-tools">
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
        </div>
        <Rules {...linked} />
      </div>
      <div class="lead compare-lead">
        {blank && <h2>{t.raceTitle}</h2>}
        {/* Rules that were set on another view change every figure here, so they must not go unseen. */}
        {hasOwnRules && <p class="muted small">{describeRules(t, rules)}</p>}
      </div>
      <div class="compare algorithms-body stack">
        {!blank && <Obstacle />}
        <ErrorNote message={work.status === "failed" && explain(t, work.fault)} />
        {race && <Results race={race} id={blank} isRunning={isRunning} />}
        <Growth plan={plan} isExporting={isExporting} isRacing={isRunning} />
      </div>
      {isExporting && <ExportComparison race={race} plan={plan} onClose={() => setExporting(false)} />}
    </>
  );
}

/** @param props.id It stays the same while one race goes on. */
function Results(props: { race: Race; id: unknown; isRunning: boolean }) {
  const { t } = useApp();
  const { race, isRunning } = props;
  return (
    <>
      <section class="card" aria-label={t.raceTitle}>
        {hasMap(race.start) ? <Maps {...props} /> : <Bars {...props} />}
      </section>
      <section class="card stack">
        <h2>{t.figuresTitle}</h2>
        <Scroller name={t.figuresTitle}>
          <FiguresTable t={t} race={race} isRunning={isRunning} />
        </Scroller>
        <p class="muted small">{t.figuresNote}</p>
      </section>
    </>
  );
}
