// The tiles in a row, with an arc over each inversion, and what the last tap did to them.

import type { Position } from "#rules";
import { parity, play, tilesSlid } from "#rules";
import { createChart, label } from "../../../legacy/chart";
import { h, setText, svg } from "../../../legacy/dom";
import type { Words } from "../../../locales/index";

export type Tap = { before: Position; letters: string };

/** Beyond this many tiles, arcs would be a smear. */
const MOST_DRAWN = 24;

/** The inversions as pairs of tiles, the larger first. */
function pairsOf({ text, cells }: Position) {
  return new Set(parity(text).inversions.map(([one, other]) => `${cells[one]} ${cells[other]}`));
}

/** For each tile that a tap slid, the inversions that it made and undid. */
function changesOf({ before, letters }: Tap) {
  const onlyIn = (one: Set<string>, other: Set<string>): number => [...one].filter((pair) => !other.has(pair)).length;
  return Array.from(tilesSlid(before.text, letters), (tile, index) => {
    const [old, pairs] = [index, index + 1].map((made) => pairsOf(play(before.text, letters.slice(0, made))));
    return { tile, made: onlyIn(pairs, old), undone: onlyIn(old, pairs) };
  });
}

export function createInversions(t: Words) {
  let shown = { row: [0], moved: [0], pairs: new Set(""), before: new Set("") };

  const chart = createChart(
    t.parityPicture,
    ({ width, height, em }) => {
      const { row, moved, pairs, before } = shown;
      const pitch = Math.min(width / row.length, 4.5 * em);
      const side = Math.min(pitch * 0.86, 2.8 * em);
      const x = (tile: number) => (width - pitch * row.length) / 2 + (row.indexOf(tile) + 0.5) * pitch;
      const base = height - side - 2;
      const arcs = [...new Set([...pairs, ...before])].map((pair) => {
        const [from, to] = pair.split(" ").map((tile) => x(Number(tile)));
        const rise = (Math.abs(to - from) / (pitch * Math.max(row.length - 1, 1))) ** 0.6 * (base - 4) * 1.33;
        const kind = !pairs.has(pair) ? "undone" : before.has(pair) ? "" : "made";
        return svg("path", {
          class: `arc ${kind}`,
          d: `M${from} ${base}C${from} ${base - rise} ${to} ${base - rise} ${to} ${base}`,
        });
      });
      const faces = row.flatMap((tile) => [
        svg("rect", {
          class: moved.includes(tile) ? "token moved" : "token",
          x: x(tile) - side / 2,
          y: base,
          width: side,
          height: side,
          rx: side / 6,
        }),
        svg("text", { x: x(tile), y: base + side / 2, dy: "0.35em", class: "numeral", "font-size": side * 0.55 }, tile),
      ]);
      return [...arcs, ...faces, ...(pairs.size + before.size ? [] : [label(width / 2, base / 2, t.noInversions)])];
    },
    "arcs",
  );

  const [count, change] = [h("b"), h("span")];
  return {
    chart: chart.node,
    sentence: h("p", { role: "status" }, count, " ", change),
    /** @param tap The one that led to it. */
    show(position: Position, tap: Tap | undefined) {
      const changes = tap ? changesOf(tap) : [];
      shown = {
        row: position.cells.filter(Boolean),
        moved: changes.map(({ tile }) => tile),
        pairs: pairsOf(position),
        before: pairsOf(tap?.before ?? position),
      };
      setText(count, t.inversions(shown.pairs.size));
      if (changes.length > 1) setText(change, t.inversionChanges(changes));
      else setText(change, tap ? t.inversionChange(changes[0]) : t.moveToSee);
      chart.node.toggleAttribute("hidden", shown.row.length > MOST_DRAWN);
      chart.redraw();
    },
  };
}
