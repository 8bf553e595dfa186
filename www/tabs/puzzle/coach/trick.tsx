// The three steps of the trick for a line's last two tiles, each as a picture of the four cells that it uses.

import type { Aim, Pair } from "#solver";
import { useApp } from "../../../ui";
import { labelOf, type Naming, nameOf } from "./sentences";

interface TrickProps {
  aim: Aim;
  pair: Pair;
  naming: Naming;
}

export function Trick({ aim, pair: { tiles, homes, beside }, naming }: TrickProps) {
  const { t } = useApp();
  const [first, second] = tiles.map((tile) => nameOf(t, aim, tile, naming));
  const square = [...homes, ...beside].sort((one, other) => one - other);
  // Each step has the cells in which it leaves the two tiles.
  const steps = [
    { stage: "park", text: t.coach.steps.park(first), cells: [homes[1]] },
    { stage: "lineUp", text: t.coach.steps.lineUp(second), cells: [homes[1], beside[1]] },
    { stage: "turn", text: t.coach.steps.turn, cells: homes },
  ];
  return (
    <ol class="trick small" aria-label={t.coach.trick}>
      {steps.map(({ stage, text, cells }) => (
        <li key={stage} aria-current={stage === aim.stage ? "step" : undefined}>
          <div class="square" aria-hidden="true">
            {square.map((cell) => (
              <i key={cell}>{cells.includes(cell) && labelOf(aim, tiles[cells.indexOf(cell)], naming)}</i>
            ))}
          </div>
          {text}
        </li>
      ))}
    </ol>
  );
}
