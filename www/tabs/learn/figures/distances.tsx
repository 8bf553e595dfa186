// How many boards lie at each distance from the player's goal. Each bar is a button that loads such a board.

import "./distances.css";
import { counts, distance, limits, shuffle } from "#rules";
import { hasMap } from "../../../parts/map/terrain";
import { Button } from "../../../ui";
import { useLesson } from "../words";

function moveAlongBars(event: KeyboardEvent) {
  const bar = event.target as HTMLElement;
  const next = { ArrowLeft: bar.previousElementSibling, ArrowRight: bar.nextElementSibling }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

export function Distances() {
  const { say, player } = useLesson();
  const words = say.own;
  const { position } = player;
  if (!hasMap(position)) return <p class="no-figure">{words.tooLarge(position.size, limits().tableCells)}</p>;

  const goal = player.survey.goal.text;
  const sizes = [...counts(goal)];
  const own = distance(position.text, goal);
  const total = sizes.reduce((sum, size) => sum + size);
  return (
    <div>
      <div class="histogram" role="toolbar" aria-label={words.byDistance} onKeyDown={moveAlongBars}>
        {sizes.map((size, length) => (
          <Button
            key={length}
            aria-label={words.boardsAt(size, length)}
            title={words.boardsAt(size, length)}
            aria-current={length === own || undefined}
            tabIndex={length === (own ?? 0) ? 0 : -1}
            data-tick={length % 5 === 0 ? length : undefined}
            onClick={() => player.load(shuffle(goal, length))}
            style={{ "--share": size / Math.max(...sizes) }}
          />
        ))}
      </div>
      <p class="caption" role="status">
        {words.reachable(total, sizes.length - 1)}
        <b>{own === undefined ? words.outside : words.needs(own, sizes[own])}</b>
      </p>
    </div>
  );
}
