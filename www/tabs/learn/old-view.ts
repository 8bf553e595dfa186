import "./styles/index";
import type { App, View } from "../../legacy/adapter";
import { assign, h, memo, setText } from "../../legacy/dom";
import { block, button, iconButton } from "../../legacy/widgets";
import en from "../../locales/en/lesson";
import { explain } from "../../locales/index";
import zh from "../../locales/zh/lesson";
import { misfit } from "./chapter";
import type { ChapterName } from "./chapters/index";
import { CHAPTER_NAMES, CHAPTERS } from "./chapters/index";
import { createExample } from "./example";
import { createProse } from "./prose";
import { createStage } from "./stage";
import type { Study } from "./studies";
import { createStudies } from "./studies";

/** The Learn tab: a lesson in slides. */
export function createView(app: App): View {
  const { t, store } = app;
  const say = t.language === "zh" ? zh : en;
  let attempt = 0;
  /** The last slide that was on stage. */
  let before = { name: "", number: 0 };

  /** Any number beyond a chapter's slides is its last. */
  function place() {
    const { chapter: name, slide, example } = store.state;
    const chapter = CHAPTERS[name];
    const number = Math.max(1, Math.min(slide, chapter.slides.length));
    return { name, chapter, number, board: example || chapter.board };
  }

  const change = (board: string) => store.set({ example: board === place().chapter.board ? "" : board });

  /** A changed board lasts while it fits, and while the chapters share a board so that they can be compared. */
  function open(name: ChapterName, slide: number) {
    const [from, to] = [place(), CHAPTERS[name]];
    const lasts = to.board === from.chapter.board && !misfit(to, from.board, say);
    const isRemembered = name !== from.name || !store.state.present;
    store.set({ chapter: name, slide, example: lasts ? store.state.example : "" }, isRemembered);
  }

  function step(direction: 1 | -1) {
    const { name, chapter, number } = place();
    const other = CHAPTER_NAMES[CHAPTER_NAMES.indexOf(name) + direction];
    if (chapter.slides[number - 1 + direction]) open(name, number + direction);
    else if (other) open(other, direction > 0 ? 1 : CHAPTERS[other].slides.length);
    // On a phone, changing the board will have scrolled the words away.
    if (title.getBoundingClientRect().top >= 0) return;
    scrollTo({ top: 0 });
  }

  /** The options go with their question, and the keyboard must not go with them. */
  function reveal() {
    next.focus({ preventScroll: true });
    step(1);
  }

  const context = { t, say, change };
  const [example, prose, studies] = [createExample(app, context), createProse(say, reveal), createStudies(draw)];
  const stage = createStage(app, context, example.linkTo);
  const [title, count] = [h("h2"), h("span", { class: "muted figures" })];
  const contents = CHAPTER_NAMES.map((name, index) =>
    button([h("b", {}, index || "◆"), h("span", {}, say.titles[name])], () => open(name, 1), {
      "aria-label": say.chapter(index, say.titles[name]),
    }),
  );
  const back = iconButton("back", say.back, () => step(-1), { class: "icon turn" });
  // The second half of a double click must not answer the question that the first has brought.
  const next = button(say.next, (event) => (event.detail === 2 && prose.isAsking()) || step(1), {
    class: "primary turn",
  });
  const lesson = h(
    "article",
    { class: "slide" },
    h("div", { class: "slide-title" }, title, count),
    prose.node,
    stage.node,
    h("div", { class: "slide-foot" }, back, stage.controls, next),
  );

  /** @param way A button that leads out. */
  function tell(words: string, way?: HTMLElement) {
    prose.clear();
    stage.tell(h("div", { class: way ? "message" : "message belated" }, h("p", { role: way && "alert" }, words), way));
    example.linkTo();
  }

  const tryAgain = () => {
    attempt++;
    draw();
  };

  const showSlide = memo((study: Study, number: number, _outcome: unknown, fault: string) => {
    const { name, facts, problem } = study;
    const { slides, board } = CHAPTERS[name];
    const reset = () => button(say.useOwn, () => change(board));
    assign(lesson, { "aria-busy": !fault && !facts && !problem });
    if (fault) return tell(fault, reset());
    if ((problem as any)?.code === "too-hard") return tell(say.misfit.hard, reset());
    if (problem) return tell(explain(t, problem), button(t.tryAgain, tryAgain));
    // While a changed board is searched the old figure stays, or each tap would make the page blink.
    if (!facts) return before.name === name && before.number === number ? undefined : tell(t.preparing);

    const [slide, previous] = [number - 1, number - 2].map((index) => slides[index]?.(facts, say));
    const order = CHAPTER_NAMES.indexOf(name) - CHAPTER_NAMES.indexOf(before.name as ChapterName);
    assign(lesson, { "data-program": Boolean(slide.program) });
    prose.show(study, slide, previous?.question);
    stage.show(slide, (order || number - before.number) > 0);
    before = { name, number };
  });

  const withoutStudy = memo((name: ChapterName, board: string) => ({ name, board }));

  function draw() {
    const { name, chapter, number, board } = place();
    const [index, last] = [CHAPTER_NAMES.indexOf(name), chapter.slides.length];
    setText(title, say.chapter(index, say.titles[name]));
    setText(count, `${number} / ${last}`);
    for (const [other, item] of contents.entries()) assign(item, { "aria-current": other === index ? "step" : null });
    block(back, index === 0 && number === 1 && t.atStart);
    block(next, index === CHAPTER_NAMES.length - 1 && number === last && t.atEnd);
    example.show(chapter, board);
    const fault = misfit(chapter, board, say);
    const study: Study = fault ? withoutStudy(name, board) : studies.of(name, board, attempt);
    showSlide(study, number, study.facts ?? study.problem, fault);
  }

  return {
    node: h("div", { class: "lesson" }, h("nav", { "aria-label": say.contents }, contents), lesson, example.node),
    update: draw,
    step,
    close() {
      studies.close();
      stage.close();
    },
  };
}
