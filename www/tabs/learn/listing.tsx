// A program beside its figure, with the line that is running lit.

import type { App } from "../../legacy/adapter";
import { assign, fill, h, memo } from "../../legacy/dom";
import { button, copyText, segments } from "../../legacy/widgets";
import { report } from "../../model/problems";
import type { Say } from "./chapter";
import type { Line } from "./moments";
import { SOURCES } from "./programs";

/** By file: a piece of text that finds each line. */
export type Program = Record<string, Record<Line, string>>;

const LANGUAGES: Record<string, string> = { py: "Python", cpp: "C++" };

export function createListing({ t, store, notices }: App, say: Say) {
  const code = h("ol", { class: "source-lines", tabindex: 0, "aria-label": say.program, lang: "en" });
  const [head, node] = [h("div", { class: "spread" }), h("div", { class: "listing", hidden: true })];
  node.append(head, code);
  let language = "py";
  let shown: [Program | undefined, Line | undefined] = [undefined, undefined];

  const layOutHead = memo((program: Program) => {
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

  const layOutLines = memo((name: string) => {
    const lines = SOURCES[name].trimEnd().split("\n");
    const items = lines.map((line) => {
      const isComment = /^\s*(# |\/\/|"""|Try:)/.test(line);
      const text = line.trimStart();
      return h("li", { class: isComment && "muted" }, h("span", {}, " ".repeat(line.length - text.length)), text);
    });
    fill(code, items).scrollTop = 0;
    return items;
  });

  const fileOf = (program: Program) =>
    Object.keys(program).find((name) => name.endsWith(language)) ?? Object.keys(program)[0];

  const light = memo((items: HTMLElement[], piece: string | undefined) => {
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

  function show(program: Program | undefined, line: Line | undefined) {
    shown = [program, line];
    node.hidden = !program;
    if (!program) return;
    const name = fileOf(program);
    layOutHead(program).show(name.split(".")[1]);
    light(layOutLines(name), line && program[name][line]);
  }

  return { node, show };
}
