// Beside the picture: the counters, the lists, and either the pseudocode or the selected board.

import "./aside.css";
import { useMemo } from "preact/hooks";
import { SearchLists } from "../../../parts/lists/lists";
import { narrate } from "../../../trace/narration";
import { pseudocode, tieBreak } from "../../../trace/pseudocode";
import { NONE } from "../../../trace/replay";
import { useApp } from "../../../ui";
import { Inspector } from "./inspector";
import type { Playback } from "./playback";

const COUNTS = ["expanded", "generated", "stored", "frontier"] as const;

export function Aside({ playback, onLoad }: { playback: Playback; onLoad(board: string): void }) {
  const { replay, paced, selected, isRacing } = playback;

  function choose(node: number, byPointer: boolean) {
    playback.lookCloser(node);
    // On a narrow screen the lists are below the picture.
    if (byPointer) document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  }

  function deselect() {
    // The card is about to go, and the keyboard's place with it.
    document.querySelector<HTMLElement>(".tree")?.focus();
    playback.select(NONE);
  }

  return (
    <div class="aside stack tight small not-in-figure">
      <Counters playback={playback} />
      <SearchLists replay={replay} frames={paced} selected={selected} isRacing={isRacing} onChoose={choose} />
      {selected !== NONE && (
        <Inspector replay={replay} frame={playback.frame} node={selected} onLoad={onLoad} onClose={deselect} />
      )}
      <Pseudocode playback={playback} />
    </div>
  );
}

function Counters({ playback: { replay, paced } }: { playback: Playback }) {
  const { t } = useApp();
  const counts = replay.counts(paced.counters.value);
  return (
    <dl class="counters spread">
      {COUNTS.map((name) => (
        <div key={name} title={t.countHelp[name]}>
          <dt class="muted">{t.counts[name]}</dt>
          <dd>{t.number(counts[name])}</dd>
        </div>
      ))}
    </dl>
  );
}

function Pseudocode({ playback: { replay, paced, isRacing } }: { playback: Playback }) {
  const { t } = useApp();
  const { plan } = replay.trace;
  const lines = useMemo(() => pseudocode(t, plan), [t, plan]);
  const running = isRacing ? undefined : narrate(t, replay, paced.counters.value, undefined).line;
  const current = lines.find(({ line }) => line === running);
  return (
    <div class="pseudocode stack tight">
      <ol class="code framed" aria-label={t.pseudocode}>
        {lines.map((item) => (
          <li key={item.text} aria-current={item === current ? "step" : undefined} style={{ "--indent": item.indent }}>
            {item.text}
          </li>
        ))}
      </ol>
      <p class="muted not-presented">{`${tieBreak(t, plan)} ${t.moveOrder(plan.order, plan.rules.countUndo)}`}</p>
    </div>
  );
}
