// The key to each of the three scales.

import type { Words } from "../../../locales";
import type { Link } from "../../../model/link";
import { mapKey, tonesOf } from "../../../parts/map/key";
import { nameOfStatus } from "../../../trace/narration";
import { formula } from "../../../trace/pseudocode";
import { CUT_OFF, type Replay, SEEN } from "../../../trace/replay";
import { useApp } from "../../../ui";
import { type KeyItem, Legend } from "../../../ui/legend";

/** The key to the layer chart, or to the map. */
export function overviewKey(t: Words, replay: Replay, scale: "far" | "map"): KeyItem[] {
  const sign = scale === "map" ? "dot" : "box";
  const done = t.legend[replay.profile.frontier === "beam" ? "done" : "expanded"];
  const boards: KeyItem[] = [
    { sign, tones: tonesOf(replay), text: t.legend.frontier },
    { sign, tones: tonesOf(replay, scale === "map" ? "-soft" : "-light"), text: done },
  ];
  return scale === "map" ? [...mapKey(t, "cloud"), ...boards, ...mapKey(t, "current", "ways", "found")] : boards;
}

function treeKey(t: Words, replay: Replay): KeyItem[] {
  const { fate } = replay.trace;
  const drops =
    fate.includes(CUT_OFF) || replay.bound(replay.frame(0)) !== undefined || replay.profile.frontier === "beam";
  const dropped = [fate.includes(SEEN) && t.legend.seen, drops && nameOfStatus(t, replay, replay.dropped)];
  return [
    { sign: "outline", text: t.legend.current },
    { sign: "outline", tones: tonesOf(replay), text: t.legend.frontier },
    { sign: "box", tones: tonesOf(replay, "-tint"), text: t.legend.expanded },
    ...dropped.flatMap((text) => (text ? ({ sign: "dashed", text } as const) : [])),
    { sign: "box", tones: tonesOf(replay), text: t.legend.path },
  ];
}

export function SearchLegend({ replay, scale }: { replay: Replay; scale: Link["scale"] }) {
  const { t } = useApp();
  if (scale !== "close") return <Legend items={overviewKey(t, replay, scale)} />;
  const { informed } = replay.profile;
  const sum = formula(replay.trace.plan);
  const notes = [t.orderExpanded, t.blankGoes, t.folded, t.letters[informed ? "both" : "g"]];
  if (informed && sum.length > 1) notes.push(`${sum} = f`);
  if (informed) notes.push(t.working.invitation);
  return (
    <Legend items={treeKey(t, replay)}>
      {notes.map((note) => (
        <li key={note} class="not-presented not-in-figure">
          {note}
        </li>
      ))}
    </Legend>
  );
}
