import type { FirstWords } from "../../locales/index";
import { assign, h, setText } from "../../ui/dom";
import { block, button, iconButton, select } from "../../legacy/widgets";

/** Play, pause, step, scrub and speed, for anything that has numbered steps. */
export function createTransport(
  t: FirstWords,
  {
    seek,
    stepBy,
    toggle,
    setSpeed,
    leap,
  }: {
    seek: (step: number) => void;
    stepBy: (direction: 1 | -1) => void;
    toggle: () => void;
    setSpeed: (speed: number) => void;
    /** Steps by a whole layer. */
    leap?: (direction: 1 | -1) => void;
  },
  speeds: number[] = [0.5, 1, 2, 4, 16],
) {
  let last = 0;
  const backward = [
    iconButton("first", t.toStart, () => seek(0)),
    leap ? [iconButton("layerBack", t.layerBack, () => leap(-1))] : [],
    iconButton("back", t.stepBack, () => stepBy(-1), { class: "icon step" }),
  ].flat();
  const forward = [
    iconButton("forward", t.stepForward, () => stepBy(1), { class: "icon step" }),
    leap ? [iconButton("layerForward", t.layerForward, () => leap(1))] : [],
    iconButton("last", t.toEnd, () => seek(last)),
  ].flat();
  const play = button(t.play, toggle, { class: "play" });
  const scrubber = h("input", {
    type: "range",
    min: 0,
    "aria-label": t.scrub,
    oninput: () => seek(scrubber.valueAsNumber),
  });
  const labels = Object.fromEntries(speeds.map((speed) => [`${speed}x`, `${speed}×`]));
  const speed = select(labels, (value) => setSpeed(Number.parseFloat(value)), { "aria-label": t.speed });
  return {
    play,
    node: h(
      "div",
      { class: "transport" },
      h("div", { class: "buttons" }, backward, play, forward),
      h("div", { class: "scrub" }, scrubber, speed),
    ),
    show(now: { step: number; last: number; playing: boolean; speed: number; isAstray?: boolean }) {
      const { step, isAstray } = now;
      last = now.last;
      for (const element of backward) block(element, step === 0 && !isAstray && t.atStart);
      for (const element of forward) block(element, step === last && !isAstray && t.atEnd);
      block(play, last === 0 && t.nothingToPlay);
      setText(play, now.playing ? t.pause : t.play);
      assign(scrubber, { max: last, "aria-valuetext": t.stepOf(step, last) });
      scrubber.valueAsNumber = step;
      speed.value = `${now.speed}x`;
    },
  };
}
