import { parity } from "#rules";
import { createChart, label } from "../../chart.js";
import { h, svg } from "../../dom.js";

/** @import { Position } from "#rules" */

/** Beyond this many tiles, arcs would be a smear. */
const MOST_DRAWN = 24;

/**
 * The inversions as pairs of tiles, the larger first.
 * @param {Position} position
 */
function pairsOf({ text, cells }) {
  return new Set(parity(text).inversions.map(([one, other]) => `${cells[one]} ${cells[other]}`));
}

/**
 * The tiles in a row, with an arc over each inversion.
 * @param {import("../../main.js").App} app
 */
export function createParity({ t, player }) {
  const tiles = () => player.position.cells.filter(Boolean);
  let [pairs, before] = [new Set(""), new Set("")];

  const chart = createChart(
    t.parityPicture,
    ({ width, height, em }) => {
      const row = tiles();
      const pitch = Math.min(width / row.length, 4.5 * em);
      const side = Math.min(pitch * 0.86, 2.8 * em);
      const x = (/** @type {number} */ tile) => (width - pitch * row.length) / 2 + (row.indexOf(tile) + 0.5) * pitch;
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
          class: tile === player.lastMove?.tile ? "token moved" : "token",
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

  const [count, change, rule, verdict] = [h("b"), h("span"), h("p", { class: "muted" }), h("p")];
  return {
    node: h(
      "section",
      { class: "card stack" },
      h("h2", {}, t.parityTitle),
      h("p", { class: "muted" }, t.parityIntro),
      chart.node,
      h("p", { role: "status" }, count, " ", change),
      rule,
      verdict,
    ),
    draw() {
      const { position, survey, lastMove } = player;
      pairs = pairsOf(position);
      before = lastMove ? pairsOf(lastMove.before) : pairs;
      const [made, undone] = [
        [pairs, before],
        [before, pairs],
      ].map(([one, other]) => [...one].filter((pair) => !other.has(pair)).length);
      const [own, goal] = [position, survey.goal].map(({ text }) => parity(text).invariant);
      const isEvenWidth = position.columns % 2 === 0;
      count.textContent = t.inversions(pairs.size);
      change.textContent = lastMove ? t.inversionChange(lastMove.tile, made, undone) : t.moveToSee;
      rule.textContent = t.parityRule(position.columns - 1, isEvenWidth);
      verdict.textContent = t.parityVerdict(own, goal, isEvenWidth);
      chart.node.toggleAttribute("hidden", tiles().length > MOST_DRAWN);
      chart.redraw();
    },
  };
}
