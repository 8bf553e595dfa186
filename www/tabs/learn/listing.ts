// A program beside its figure, with the line that is running lit.

import { report } from "../../model/problems";
import { assign, fill, h, memo } from "../../ui/dom";
import { button, copyText, segments } from "../../ui/widgets";
import { SOURCES } from "./programs";

/** @import { Line } from "./moments" */

/** @typedef {Record<string, Record<Line, string>>} Program By file: a piece of text that finds each line. */

/** @type {Record<string, string>} */
const LANGUAGES = { py: "Python", cpp: "C++" };

/**
 * @param {import("../../app/main").App} app
 * @param {import("./chapter").Say} say
 */
export function createListing({ t, store, notices }, say) {
  const code = h("ol", { class: "source-lines", tabindex: 0, "aria-label": say.program, lang: "en" });
  const [head, node] = [h("div", { class: "spread" }), h("div", { class: "listing", hidden: true })];
  node.append(head, code);
  let language = "py";
  /** @type {[Program | undefined, Line | undefined]} */
  let shown = [undefined, undefined];

  const layOutHead = memo((/** @type {Program} */ program) => {
    const kinds = Object.keys(program).map((name) => name.split(".")[1]);
    const choice = segments(say.language, Object.fromEntries(kinds.map((kind) => [kind, LANGUAGES[kind]])), (kind) => {
      language = kind;
      show(...shown);
    });
    const copy = button(
      t.copy,
      async () => {
        const name = fileOf(program);
        if (await copyText(SOURCES[name])) notices.toast(t.copied);
        else report(store, "page", (words) => words.copyRefused(""));
      },
      { class: "quiet" },
    );
    fill(head, kinds.length > 1 ? choice.node : h("b", {}, LANGUAGES[kinds[0]]), copy);
    return choice;
  });

  const layOutLines = memo((/** @type {string} */ name) => {
    const lines = SOURCES[name].trimEnd().split("\n");
    const items = lines.map((line) => {
      const isComment = /^\s*(# |\/\/|"""|Try:)/.test(line);
      const text = line.trimStart();
      return h("li", { class: isComment && "muted" }, h("span", {}, " ".repeat(line.length - text.length)), text);
    });
    fill(code, items).scrollTop = 0;
    return items;
  });

  /** @param {Program} program */
  const fileOf = (program) => Object.keys(program).find((name) => name.endsWith(language)) ?? Object.keys(program)[0];

  const light = memo((/** @type {HTMLElement[]} */ items, /** @type {string | undefined} */ piece) => {
    const lit = piece && items.find((item) => item.textContent?.includes(piece));
    for (const item of items) assign(item, { "aria-current": item === lit ? "step" : null });
    reveal();
  });

  /** Shows the lit line's function from its top if that fits, and holds still so that the loop is seen to go round. */
  function reveal() {
    const lit = code.querySelector("[aria-current]");
    if (!(lit instanceof HTMLElement)) return;
    const heads = [...code.querySelectorAll("li")].filter((item) => /^\S/.test(item.textContent ?? ""));
    const top = heads.findLast((item) => item.offsetTop <= lit.offsetTop)?.offsetTop ?? 0;
    const [above, spare] = [lit.offsetTop - code.scrollTop, code.clientHeight - lit.offsetHeight];
    if (above >= 0 && above <= spare) return;
    code.scrollTop = lit.offsetTop - top < 0.5 * spare ? top : lit.offsetTop - 0.5 * spare;
  }
  new ResizeObserver(reveal).observe(code);

  /**
   * @param {Program | undefined} program
   * @param {Line | undefined} line
   */
  function show(program, line) {
    shown = [program, line];
    node.hidden = !program;
    if (!program) return;
    const name = fileOf(program);
    layOutHead(program).show(name.split(".")[1]);
    light(layOutLines(name), line && program[name][line]);
  }

  return { node, show };
}
