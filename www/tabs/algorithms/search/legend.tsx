// The key to each of the three scales.

import type { Words } from "../../../locales";
import type { Link } from "../../../model/link";
import { MapKeys } from "../../../parts/map/key";
import { nameOfStatus } from "../../../trace/narration";
import { formula } from "../../../trace/pseudocode";
import { CUT_OFF, type Replay, SEEN } from "../../../trace/replay";
import { useApp } from "../../../ui";
import { Legend, LegendItem } from "../../../ui/legend";

/** What the chart and the map call the stored boards that have left the frontier. */
export const nameOfDone = (t: Words, { profile }: Replay) =>
  t.legend[profile.frontier === "beam" ? "done" : "expanded"];

export function SearchLegend({ replay, scale }: { replay: Replay; scale: Link["scale"] }) {
  const { t } = useApp();
  return (
    <Legend roots={replay.profile.roots}>
      {scale === "close" && <TreeKeys replay={replay} />}
      {scale === "far" && (
        <>
          <LegendItem swatch="bar-frontier">{t.legend.frontier}</LegendItem>
          <LegendItem swatch="bar-expanded">{nameOfDone(t, replay)}</LegendItem>
        </>
      )}
      {scale === "map" && (
        <>
          <MapKeys entries={["cloud"]} />
          <LegendItem swatch="key-expanded">{nameOfDone(t, replay)}</LegendItem>
          <MapKeys entries={["frontier", "current", "ways", "found"]} />
        </>
      )}
    </Legend>
  );
}

function TreeKeys({ replay }: { replay: Replay }) {
  const { t } = useApp();
  const { fate, plan } = replay.trace;
  const { frontier, informed } = replay.profile;
  const marks: (keyof Words["legend"])[] = ["current", "frontier", "expanded"];
  if (fate.includes(SEEN)) marks.push("seen");
  if (fate.includes(CUT_OFF) || replay.bound(replay.frame(0)) !== undefined || frontier === "beam")
    marks.push(replay.dropped);
  marks.push("path");
  const sum = formula(plan);
  const notes = [t.folded, t.letters[informed ? "both" : "g"]];
  if (informed && sum.length > 1) notes.push(`${sum} = f`);
  if (informed) notes.push(t.working.invitation);
  return (
    <>
      {marks.map((mark) => (
        <LegendItem key={mark} swatch={mark}>
          {nameOfStatus(t, replay, mark)}
        </LegendItem>
      ))}
      <li class="fine-print">
        <i class="order">1</i>
        {t.orderExpanded}
      </li>
      <li class="fine-print">
        <i class="arrow">→</i>
        {t.blankGoes}
      </li>
      {notes.map((note) => (
        <li key={note} class="fine-print">
          {note}
        </li>
      ))}
    </>
  );
}
