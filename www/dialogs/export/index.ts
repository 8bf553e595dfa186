import { linkToScreen } from "../../app/address";
import type { App } from "../../app/main";
import { printInstead } from "../../export/print";
import { Latest } from "../../legacy/latest";
import { adoptStyles } from "../../styles/tabs";
import { openDialog } from "../../legacy/dialog";
import { fill, h, setText } from "../../ui/dom";
import { block, button, errorSlot, labelled, segments } from "../../legacy/widgets";
import { createWayRound } from "../save-fallback";
import styles from "./export.css";
import type { Figure, Format, Subject } from "./formats";
import { FORMATS } from "./formats";

adoptStyles(styles);

/**
 * The Export dialog.
 * @param subjects The first is the picture in view.
 */
export function openExport(app: App, subjects: Subject[], step: number = 0) {
  const { t, store } = app;
  const say = t.saving;
  const [work, error, wayRound] = [new Latest(), errorSlot(), createWayRound(t)];
  let subject = subjects[0];
  let figure: Figure | undefined;

  const chooser = segments(
    say.what,
    Object.fromEntries(subjects.map(({ label }, index) => [index, label])),
    (index) => {
      subject = subjects[Number(index)];
      show();
    },
  );
  const count = h("input", { type: "number", min: 0, oninput: show });
  count.value = String(Math.min(step, subject.steps?.expansions ?? 0));
  const total = h("span", { class: "muted" });
  const stepper = labelled(say.expansions, count, total);
  const [remark, actions] = [h("div", { class: "stack tight", role: "status" }), h("div", { class: "buttons" })];
  const preview = h("div", { class: "preview on-paper", tabindex: 0, role: "region", "aria-label": say.preview });
  const [bar, doing] = [h("progress", { "aria-label": say.working }), h("span", { class: "figures small" })];
  const cancel = button(t.cancel, rest);
  const progress = h("div", { class: "buttons making", hidden: true }, bar, doing, cancel);

  function rest() {
    work.cancel();
    if (document.activeElement === cancel) actions.querySelector("button")?.focus();
    progress.hidden = true;
    for (const action of actions.querySelectorAll("button")) block(action, false);
  }

  async function save(format: Format, { name, formats }: Figure) {
    const signal = work.restart();
    const onProgress = (done: number, all: number) => {
      if (signal.aborted) return;
      progress.hidden = false;
      // The last part is one call of the encoder, which cannot say how far it has got.
      if (done < all) bar.value = done / all;
      else bar.removeAttribute("value");
      setText(doing, done < all ? say.drawing(done + 1, all) : say.encoding);
    };
    error.show("");
    wayRound.clear();
    for (const action of actions.querySelectorAll("button")) block(action, say.working);
    try {
      const contents = await formats[format]?.({ signal, onProgress, name });
      if (contents && !signal.aborted) wayRound.save(name + FORMATS[format], contents);
    } catch {
      if (!signal.aborted) error.show(say.failed);
    }
    if (!signal.aborted) rest();
  }

  /** @returns The figure, or else what is in its way. */
  function choose(): Figure | (Element | false)[] {
    const { steps, at } = subject;
    if (!steps) return at(0);
    const { expansions, last, fits, most } = steps;
    const wanted = count.valueAsNumber;
    if (!Number.isInteger(wanted) || wanted < 0) return [h("p", { class: "error" }, say.badStep(expansions))];
    // Once all its expansions are done, a search is shown with its result.
    const chosen = wanted >= expansions ? last : wanted;
    if (chosen <= fits) return at(chosen);
    const fewer = Math.min(fits, expansions - 1);
    const shorten = () => {
      count.value = String(fewer);
      count.focus();
      show();
    };
    return [
      h("p", { class: "error" }, say.tooLarge(most)),
      h("div", {}, button(say.useFirst(fewer), shorten, { class: "primary" })),
    ];
  }

  function show() {
    rest();
    error.show("");
    wayRound.clear();
    chooser.show(String(subjects.indexOf(subject)));
    stepper.hidden = !subject.steps;
    count.max = String(subject.steps?.expansions ?? 0);
    setText(total, say.outOf(subject.steps?.expansions ?? 0));
    const chosen = choose();
    figure = Array.isArray(chosen) ? undefined : chosen;
    preview.hidden = actions.hidden = !figure;
    if (Array.isArray(chosen)) return void fill(remark, chosen);

    const formats = (Object.keys(FORMATS) as Format[]).filter((format) => format in chosen.formats);
    const isLatex = formats.includes("tikz") || formats.includes("latex");
    fill(
      remark,
      chosen.warning && h("p", { class: "card warning small" }, chosen.warning),
      isLatex && t.language !== "en" && h("p", { class: "muted small" }, say.latexIsEnglish),
    );
    fill(preview, chosen.draw());
    fill(
      actions,
      formats.map((format) => button(say.formats[format], (event) => event.detail < 2 && save(format, chosen))),
      button(t.print, () => wayRound.print(linkToScreen(store.state))),
    );
  }

  chooser.node.hidden = subjects.length < 2;
  show();
  const dialog = openDialog(app, t.export, [
    h("div", { class: "spread choices" }, chooser.node, stepper),
    remark,
    actions,
    progress,
    error.node,
    wayRound.node,
    preview,
  ]);
  dialog.classList.add("export");
  const withdraw = printInstead(() => figure && [figure.draw()]);
  dialog.addEventListener("close", () => {
    work.cancel();
    withdraw();
  });
}
