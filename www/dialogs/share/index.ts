import { copyOfPage } from "#host";
import { isOnDisk, linkTo, linkToScreen } from "../../app/address";
import type { App } from "../../app/main";
import type { Puzzle } from "../../model/game";
import { keysOf } from "../../model/game";
import { createCopyable } from "../../legacy/copyable";
import { openDialog } from "../../legacy/dialog";
import { assign, fill, h } from "../../ui/dom";
import { button, copyText } from "../../legacy/widgets";
import { createOneFile } from "./one-file";
import { createPictures } from "./pictures";
import { qrCode } from "./qr";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

const quoted = (text: string) => `"${text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;

function elementSnippet({ board, goal, moves }: Puzzle & { moves?: string }) {
  const attributes = Object.entries({ board, goal, moves }).flatMap(([name, value]) =>
    value ? `${name}=${quoted(value)}` : [],
  );
  const script = quoted(new URL("eight-puzzle.js", location.href).href);
  return `<script type="module" src=${script}></script>\n<eight-puzzle ${attributes.join(" ")}></eight-puzzle>`;
}

function frameSnippet(link: string, height = 720) {
  return `<iframe src=${quoted(link)} title="Eight" width="100%" height="${height}" allow="fullscreen; clipboard-write"></iframe>`;
}

/**
 * The Share dialog.
 * @param wasCopied Whether the link to this position is already on the clipboard.
 */
export function openShare(app: App, wasCopied: boolean) {
  const { t, store, player } = app;
  const { game, lang } = store.state;
  const { puzzle } = game;
  const games = { position: keysOf(game), challenge: puzzle, replay: { ...puzzle, moves: game.path.moves } };
  const links = {
    position: linkToScreen(store.state),
    challenge: linkTo({ ...games.challenge, lang, challenge: true }),
    replay: linkTo({ ...games.replay, lang }),
  };
  const isTrivial = puzzle.board === player.survey.goal.text;
  const obstacles = {
    position: "",
    challenge: player.survey.repair ? t.unsolvable : isTrivial ? t.alreadySolved : "",
    replay: game.path.moves ? "" : t.noMovesYet,
  };

  const status = h("p", { class: "small", role: "status" });
  const tell = (copied: boolean) => fill(status, copied ? t.linkCopied : t.copyRefused(""));
  const copyable = (name: string, rows: number): ReturnType<typeof createCopyable> =>
    createCopyable(t.copy, name, rows, (copied) => fill(status, copied ? t.copied : t.copyRefused("")));

  const [link, element, frame] = [copyable(t.link, 2), copyable(t.elementSnippet, 3), copyable(t.frameSnippet, 3)];
  const figure = copyable(t.figureSnippet, 3);
  figure.field.value = frameSnippet(linkToScreen({ ...store.state, figure: true }), 540);
  const hasFigure = ["search", "learn"].includes(store.state.view) && !game.challenge;
  const code = h("div", { class: "qr" });
  function choose(kind: keyof typeof links) {
    link.field.value = links[kind];
    element.field.value = elementSnippet(games[kind]);
    frame.field.value = frameSnippet(links[kind]);
    const picture = qrCode(links[kind], t.qrName);
    const enlarge = button(
      [picture, h("span", {}, t.qrSize)],
      () => assign(enlarge, { "aria-pressed": code.toggleAttribute("data-large") }),
      { "aria-pressed": false },
    );
    fill(code, picture ? enlarge : h("p", { class: "muted" }, t.qrTooLong));
    fill(status);
  }

  /** @param kind The clipboard follows, or it would still hold the answer. */
  async function chooseAndCopy(kind: keyof typeof links) {
    choose(kind);
    if (!isOnDisk()) tell(await copyText(links[kind]));
  }

  const kinds = (Object.keys(links) as (keyof typeof links)[]).map((kind) => {
    const radio = h("input", {
      type: "radio",
      name: "link",
      checked: kind === "position",
      disabled: Boolean(obstacles[kind]),
      onchange: () => chooseAndCopy(kind),
    });
    const [title, detail] = t.linkKinds[kind];
    return h(
      "label",
      { class: "check" },
      radio,
      h("span", {}, h("b", {}, title), h("br"), h("span", { class: "muted small" }, obstacles[kind] || detail)),
    );
  });

  const send =
    "share" in navigator &&
    !isOnDisk() &&
    button(t.send, () => navigator.share({ title: "Eight", url: link.field.value }).catch(() => {}));
  // The element's script is a file of its own, which a page that is one file does not come with.
  const snippets = [...(hasFigure ? [figure] : []), ...(copyOfPage ? [] : [element]), frame].map(
    ({ name, field, copy }) => h("div", { class: "stack tight" }, h("div", { class: "spread" }, name, copy), field),
  );

  choose("position");
  const oneFile = createOneFile(app, () => link.field.value);
  openDialog(app, t.share, [
    isOnDisk() && h("p", { class: "card warning small" }, t.onDisk),
    h(
      "div",
      { class: "share" },
      h("div", { class: "stack tight", role: "radiogroup", "aria-label": t.linkKind }, kinds),
      !isOnDisk() && code,
    ),
    isOnDisk() && oneFile,
    link.field,
    h("div", { class: "buttons" }, assign(link.copy, { class: !isOnDisk() && "primary" }), send, status),
    LOOPBACK.test(location.hostname) && h("p", { class: "card warning small" }, t.loopback),
    h("details", {}, h("summary", {}, t.embed), h("div", { class: "stack" }, snippets)),
    h("details", {}, h("summary", {}, t.savePicture), createPictures(app)),
    !isOnDisk() && h("details", {}, h("summary", {}, t.oneFile), oneFile),
  ]);
  if (!isOnDisk()) tell(wasCopied);
}
