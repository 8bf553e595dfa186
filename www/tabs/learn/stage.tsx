// A slide's figure: shows it, plays its run, and lets the reader go through that again.

import type { App } from "../../legacy/adapter";
import { assign, fill, h, prefersStillness } from "../../legacy/dom";
import { block, iconButton } from "../../legacy/widgets";
import type { Slide } from "./chapter";
import type { Context, Kind, Picture } from "./figures/index";
import { FIGURES } from "./figures/index";
import { createListing } from "./listing";

export type Figure = { node: HTMLElement; show(picture: any, isRacing: boolean): void; close?(): void };

/** A run of more steps than this speeds up as it goes, as the layers of a search grow. */
const MOST_EVEN_STEPS = 50;

/** Steps that come quicker than this are too quick to read. */
const READING_MILLIS = 120;

/** @param onRest Told of each picture that stays. */
export function createStage(app: App, context: Context, onRest: (picture: Picture) => void) {
  const { t, say } = context;
  const figures: Map<Kind, Figure> = new Map();
  const [frame, listing] = [h("div", { class: "lesson-figure" }), createListing(app, say)];
  let slide: Slide | undefined;
  let [at, animation] = [0, 0];

  const scrubber = h("input", { type: "range", "aria-label": t.scrub, oninput: () => seek(scrubber.valueAsNumber) });
  const back = iconButton("minus", t.stepBack, () => seek(at - 1));
  const forward = iconButton("plus", t.stepForward, () => seek(at + 1));
  const controls = h("div", { class: "run" }, iconButton("again", say.again, play), back, scrubber, forward);

  function draw(isRacing = false) {
    if (!slide) return;
    const [picture, { run, program }] = [slide.picture(at), slide];
    const figure = figures.get(picture.kind) ?? FIGURES[picture.kind](context);
    figures.set(picture.kind, figure);
    if (frame.firstChild !== figure.node) fill(frame, figure.node);
    listing.show(program, "line" in picture && !isRacing ? picture.line : undefined);
    (figure as Figure).show(picture, isRacing);
    if (!animation) onRest(picture);
    if (!run) return;
    assign(scrubber, {
      min: run.first,
      max: run.last,
      "aria-valuetext": t.stepOf(at - run.first, run.last - run.first),
    });
    scrubber.valueAsNumber = at;
    block(back, at === run.first && t.atStart);
    block(forward, at === run.last && t.atEnd);
  }

  function stop() {
    cancelAnimationFrame(animation);
    animation = 0;
  }

  function seek(step: number) {
    stop();
    at = step;
    draw();
  }

  function play() {
    if (!slide?.run) return;
    const [{ first, last, seconds }, started] = [slide.run, performance.now()];
    const steps = last - first;
    const stepAfter = (millis: number) => {
      const progress = millis / (1000 * seconds);
      return first + Math.floor(steps > MOST_EVEN_STEPS ? (steps + 1) ** progress - 1 : steps * progress);
    };
    function advance() {
      const elapsed = performance.now() - started;
      if (elapsed >= 1000 * seconds) return seek(last);
      const [step, isFirst] = [stepAfter(elapsed), !animation];
      animation = requestAnimationFrame(advance);
      if (step === at && !isFirst) return;
      at = step;
      draw(stepAfter(elapsed + READING_MILLIS) - step > 1);
    }
    stop();
    advance();
  }

  return {
    node: h("div", { class: "lesson-stage" }, frame, listing.node),
    controls,
    /** @param plays Otherwise its run is shown at its end. */
    show(shown: Slide, plays: boolean) {
      slide = shown;
      controls.hidden = !shown.run || shown.run.first === shown.run.last;
      if (shown.run && plays && !prefersStillness()) play();
      else seek(shown.run?.last ?? 0);
    },
    /** @param message It takes the figure's place. */
    tell(message: HTMLElement) {
      stop();
      slide = undefined;
      controls.hidden = true;
      listing.show(undefined, undefined);
      fill(frame, message);
    },
    close() {
      stop();
      for (const figure of figures.values()) figure.close?.();
    },
  };
}
