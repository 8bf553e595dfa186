// The Solve tab's map: the waves of the search behind an answer, and the way that the tiles take.

import "../../styles/tabs";
import { dotsAlong, play } from "#rules";
import type { App } from "../../app/main";
import { finishOf } from "../../model/story";
import { keyItems } from "../../legacy/key";
import { footprintMarks } from "../../parts/map/marks";
import type { Terrain } from "../../parts/map/terrain";
import { loadTerrain } from "../../parts/map/terrain";
import type { Marks } from "../../legacy/view";
import { MapView } from "../../legacy/view";
import { ask } from "../../solver/client";
import { Latest } from "../../legacy/latest";
import type { Footprint } from "../../trace/footprint";
import { fill, h, memo, prefersStillness } from "../../ui/dom";

/** The waves touch this long after an answer opens, but take at least the lesser time if the map came late. */
const [WAVE_MILLIS, LEAST_WAVE_MILLIS] = [700, 350];

export function createJourney({ t, player, answers }: App) {
  const [map, key, work] = [new MapView(t), h("ul", { class: "legend" }), new Latest()];
  let loaded: { terrain: Terrain; waves: Footprint; marks: Marks } | undefined;
  let wasted: ArrayLike<number> | undefined;
  let [openedAt, wavesBegan, waveMillis, animation] = [0, 0, 0, 0];

  const load = memo(async (board: string, goal: string) => {
    const signal = work.restart();
    loaded = undefined;
    fill(key, h("li", { class: "belated" }, t.drawingMap));
    try {
      const [terrain, waves] = await Promise.all([
        loadTerrain(play(board, ""), play(goal, ""), signal),
        ask("footprint", { board, options: { goal, algorithm: "bidirectional" } }, signal),
      ]);
      loaded = { terrain, waves, marks: footprintMarks(waves) };
      draw();
    } catch {
      // The answer is whole without its picture.
      fill(key, h("li", {}, t.map.failed));
    }
  });

  const [routeOf, markerOf] = [memo(dotsAlong), memo(dotsAlong)];
  /** The waves spread once for each puzzle whose answer is opened, and not for each of its solutions. */
  const startWaves = memo((_waves: Footprint | undefined) => {
    wavesBegan = prefersStillness() ? -Infinity : performance.now();
    waveMillis = Math.max(WAVE_MILLIS - (performance.now() - openedAt), LEAST_WAVE_MILLIS);
  });
  const noteOpening = memo((_start: string | undefined) => {
    openedAt = performance.now();
  });
  const drawKey = memo((kind: string, hasSlips: boolean, _subject: object) =>
    fill(
      key,
      kind === "veiled"
        ? h("li", {}, player.game.challenge ? t.hiddenInChallenge : t.map.invitation)
        : keyItems(t, [
            "cloud",
            kind === "waves" && "fromStart",
            kind === "waves" && "fromGoal",
            "ways",
            kind === "game" ? "own" : "answer",
            hasSlips && "wasted",
            "now",
          ]),
    ),
  );

  function draw() {
    cancelAnimationFrame(animation);
    if (!loaded) return map.show(undefined);
    const [{ game, line, goal, position }, { terrain, waves, marks }] = [player, loaded];
    const moves = game.answer ? line.moves : line.moves.slice(0, finishOf(player));
    const isVeiled = game.challenge || player.isVeiled || moves === "";
    const hasWaves = !isVeiled && game.answer !== null && answers.judge(game.answer) === "shortest";
    const kind = isVeiled ? "veiled" : hasWaves ? "waves" : game.answer ? "answer" : "game";
    startWaves(hasWaves ? waves : undefined);
    drawKey(kind, Boolean(wasted?.length), game.challenge ? game : loaded);
    if (isVeiled) return map.show({ terrain, isVeiled, description: t.map.veiled(terrain.rows.length) });

    // Each layer is about twice the last, so a clock that multiplies makes the waves move evenly.
    const progress = hasWaves ? (performance.now() - wavesBegan) / waveMillis : 1;
    const [route, [marker]] = [routeOf(line.start, goal, moves), markerOf(position.text, goal, "")];
    const search = hasWaves ? t.map.waves(waves.dots.length) : "";
    map.show({
      terrain,
      description: `${t.map.describe(terrain)} ${search} ${t.map.route(moves.length, terrain.length)}`,
      marks: hasWaves ? marks : undefined,
      step: (waves.result.stats.expanded + 1) ** Math.min(progress, 1) - 0.5,
      route: progress < 1 ? undefined : route,
      wasted,
      marker,
    });
    if (progress < 1) animation = requestAnimationFrame(draw);
  }

  return {
    nodes: [map.node, key],
    /** @param lostGround The numbers of the moves to mark. */
    update(lostGround?: ArrayLike<number>) {
      wasted = lostGround;
      noteOpening(player.game.answer?.start);
      load(player.line.start, player.survey.goal.text);
      draw();
    },
    close() {
      cancelAnimationFrame(animation);
      work.cancel();
      map.close();
    },
  };
}
