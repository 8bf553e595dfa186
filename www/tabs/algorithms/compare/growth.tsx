// "How the work grows": the experiment, which runs only while someone is looking at it.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../../solver/client";
import { Button, ErrorNote, Segments, useApp, useWork } from "../../../ui";
import { Chart } from "../../../ui/chart";
import { Scroller, Table } from "../../../ui/table";
import {
  BOARDS_PER_DEPTH,
  type Experiment,
  MOST_GENERATED,
  runExperiment,
  scrambleCommand,
  shareDone,
} from "./experiment";
import { GrowthMarks } from "./growth-chart";
import { textbookTable } from "./tables";

/** The boards are seeded, so the last experiment is kept while the reader changes the board or the tab. */
const kept = signal<Experiment | undefined>(undefined);

const subjectOf = ({ searches }: Experiment) => JSON.stringify(searches);

/** As much of a planned experiment as has been done. A component that calls this is drawn again as it grows. */
export const doneSoFar = (plan: Experiment) =>
  kept.value && subjectOf(kept.value) === subjectOf(plan) ? kept.value : plan;

/** Whether any of the element that is given the ref is on screen. */
function useOnScreen<Watched extends Element>() {
  const ref = useRef<Watched>(null);
  const [isOnScreen, setOnScreen] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => setOnScreen(entries[entries.length - 1].isIntersecting));
    observer.observe(ref.current as Watched);
    return () => observer.disconnect();
  }, []);
  return [ref, isOnScreen] as const;
}

interface GrowthProps {
  plan: Experiment;
  /** The Export dialog offers the experiment, so it then runs even if it is off screen or paused. */
  isExporting: boolean;
  /** The worker does one thing at a time, and the race goes first. */
  isRacing: boolean;
}

export function Growth({ plan, isExporting, isRacing }: GrowthProps) {
  const { t } = useApp();
  const say = t.experiment;
  const [form, setForm] = useState<keyof typeof say.forms>("chart");
  const [isPaused, setPaused] = useState(false);
  const [section, isOnScreen] = useOnScreen<HTMLElement>();
  const experiment = doneSoFar(plan);
  const done = shareDone(experiment);

  function keep(grown: Experiment) {
    kept.value = grown;
  }
  const isDue = done < 1 && !isRacing && (isExporting || (isOnScreen && !isPaused));
  const work = useWork(isDue && ((signal) => runExperiment(ask, experiment, signal, keep)), [subjectOf(plan)]);
  const hasFailed = work.status === "failed";

  return (
    <section ref={section} class="growth card stack">
      <div class="spread">
        <h2>{say.title}</h2>
        <Segments name={say.showAs} labels={say.forms} value={form} onChoose={setForm} />
      </div>
      {form === "chart" ? (
        <Chart name={say.title} height="26rem">
          {(room) => <GrowthMarks experiment={experiment} room={room} />}
        </Chart>
      ) : (
        <Scroller name={say.title}>
          <Table class="experiment" {...textbookTable(t, experiment)} />
        </Scroller>
      )}
      <p class="muted small">
        {say.boards(BOARDS_PER_DEPTH, plan.goal)} {say.leftOut(MOST_GENERATED)} {say.keys[form]}
      </p>
      <p class="muted small">
        {say.seeds(BOARDS_PER_DEPTH - 1)}
        <br />
        <code>{scrambleCommand(plan.goal, "D")}</code>
      </p>
      <ErrorNote message={work.error} />
      {done < 1 && (
        <div class="buttons compact">
          <progress class="grow" aria-label={say.title} value={done} />
          {isRacing && <span class="muted small">{say.waiting}</span>}
          <Button once onClick={hasFailed ? work.retry : () => setPaused(!isPaused)}>
            {hasFailed ? t.tryAgain : isPaused ? say.resume : say.pause}
          </Button>
        </div>
      )}
    </section>
  );
}
