// Two games on one puzzle, played side by side.

import "./match.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { dotsAlong, play } from "#rules";
import type { Match } from "../../model/contest";
import { SPEEDS } from "../../model/player";
import { Board } from "../../parts/board/board";
import { mapKey, rivalKey } from "../../parts/map/key";
import { hasMap, loadTerrain } from "../../parts/map/terrain";
import { MapView } from "../../parts/map/view";
import { type Playable, Transport } from "../../parts/timeline/transport";
import { prefersStillness, useApp, useWork } from "../../ui";
import { Dialog } from "../../ui/dialog";
import { Legend } from "../../ui/legend";
import { nameOf, Scores } from "./scores";

const MOVE_MILLIS = 500;

/** One step makes one move in each game. It begins to play at once. */
function usePlayback(last: number): Playable & { step: number } {
  const [step, setStep] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [isWanted, setWanted] = useState(!prefersStillness());
  const isPlaying = isWanted && step < last;
  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => setStep(step + 1), MOVE_MILLIS / speed) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, step, speed]);

  function seek(to: number) {
    setWanted(false);
    setStep(Math.max(0, Math.min(to, last)));
  }
  function toggle() {
    if (step === last) setStep(0);
    setWanted(!isPlaying);
  }
  return { step, speed, isPlaying, seek, toggle, setSpeed, stepBy: (direction) => seek(step + direction) };
}

export function MatchDialog({ match, onClose }: { match: Match; onClose(): void }) {
  const { t, player } = useApp();
  const { board } = player.puzzle;
  const { goal } = player.survey;
  const last = Math.max(...match.map(({ moves }) => moves.length));
  const playback = usePlayback(last);
  const showsMap = hasMap(goal) && board !== goal.text;
  return (
    <Dialog title={t.friends.bothGames} class={showsMap ? "match with-map" : "match"} onClose={onClose}>
      <div class="match-parts">
        <div class="stack tight">
          <Scores match={match} />
          <div class="two-boards">
            {match.map((entrant, index) => {
              const made = entrant.moves.slice(0, playback.step);
              const position = play(board, made);
              const tiles = position.cells.map((tile) => tile || t.blank).join(" ");
              return (
                <figure key={index}>
                  <div role="img" aria-label={`${nameOf(t, entrant)}: ${tiles}`}>
                    <div inert>
                      <Board id={`game-${index}`} position={position} goal={goal} slides={[]} onSlide={() => {}} />
                    </div>
                  </div>
                  <figcaption>{t.stepOf(made.length, entrant.moves.length)}</figcaption>
                </figure>
              );
            })}
          </div>
          <Transport of={playback} step={playback.step} last={last} speeds={SPEEDS} />
        </div>
        {showsMap && <BothRoutes match={match} step={playback.step} />}
      </div>
    </Dialog>
  );
}

function BothRoutes({ match, step }: { match: Match; step: number }) {
  const { t, player } = useApp();
  const { board } = player.puzzle;
  const { goal } = player.survey;
  const map = useWork((signal) => loadTerrain(play(board, ""), goal, signal), [board, goal.text]);
  const [route, rivalRoute] = useMemo(
    () => match.map(({ moves }) => dotsAlong(board, goal.text, moves)),
    [board, goal.text, match[0].moves, match[1].moves],
  );
  if (map.status === "failed") return <p>{t.map.failed}</p>;

  const dotOn = (dots: Uint32Array) => dots[Math.min(step, dots.length - 1)];
  const picture = map.result && {
    terrain: map.result,
    description: `${t.map.describe(map.result)} ${t.friends.bothRoutes}`,
    route,
    rivalRoute,
    marker: dotOn(route),
    rivalMarker: dotOn(rivalRoute),
  };
  const [own, rival] = match.map((entrant) => nameOf(t, entrant));
  return (
    <div class="stack match-map">
      <MapView picture={picture} />
      <Legend items={[{ text: own, sign: "line" }, rivalKey(rival), ...mapKey(t, "cloud", "ways")]} />
    </div>
  );
}
