import { assign, h, setText } from "../dom.js";
import { block, button, iconButton, select } from "../widgets.js";

/** @import { Words } from "../locales/index.js" */

/**
 * Play, pause, step, scrub and speed, for anything that has numbered steps.
 * @param {Words} t
 * @param {object} actions
 * @param {(step: number) => void} actions.seek
 * @param {() => void} actions.toggle
 * @param {(speed: number) => void} actions.setSpeed
 * @param {(direction: 1 | -1) => void} [actions.leap] Steps by a whole layer.
 * @param {number[]} speeds
 */
export function createTransport(t, { seek, toggle, setSpeed, leap }, speeds = [0.5, 1, 2, 4, 16]) {
  let [step, last] = [0, 0];
  const backward = [
    iconButton("first", t.toStart, () => seek(0)),
    leap ? [iconButton("layerBack", t.layerBack, () => leap(-1))] : [],
    iconButton("back", t.stepBack, () => seek(step - 1)),
  ].flat();
  const forward = [
    iconButton("forward", t.stepForward, () => seek(step + 1)),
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
    node: h(
      "div",
      { class: "transport" },
      h("div", { class: "buttons" }, backward, play, forward),
      h("div", { class: "scrub" }, scrubber, speed),
    ),
    /** @param {{ step: number, last: number, playing: boolean, speed: number }} now */
    show(now) {
      ({ step, last } = now);
      for (const element of backward) block(element, step === 0 && t.atStart);
      for (const element of forward) block(element, step === last && t.atEnd);
      block(play, last === 0 && t.nothingToPlay);
      setText(play, now.playing ? t.pause : t.play);
      assign(scrubber, { max: last, "aria-valuetext": t.stepOf(step, last) });
      scrubber.valueAsNumber = step;
      speed.value = `${now.speed}x`;
    },
  };
}
