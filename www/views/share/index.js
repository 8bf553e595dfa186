import { assign, fill, h } from "../../dom.js";
import { linkTo } from "../../state/address.js";
import { button, copyText, openDialog } from "../../widgets.js";
import { createPictures } from "./pictures.js";
import { qrCode } from "./qr.js";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** @param {string} text */
const quoted = (text) => `"${text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;

/**
 * The Share dialog.
 * @param {import("../../main.js").App} app
 * @param {boolean} wasCopied Whether the link to this position is already on the clipboard.
 */
export function openShare(app, wasCopied) {
  const { t, store, player } = app;
  const { state } = store;
  const { board, goal, moves, lang } = state;
  // At the end of a game, the puzzle to pass on is the one that was just solved.
  const puzzle = player.isSolved ? board : player.position.text;
  const links = {
    position: linkTo({ ...state, present: false }),
    challenge: linkTo({ board: puzzle, goal, lang, challenge: true }),
    replay: linkTo({ board, goal, lang, moves }),
  };
  const obstacles = {
    position: "",
    challenge: player.survey.repair ? t.unsolvable : puzzle === player.survey.goal.text ? t.alreadySolved : "",
    replay: moves ? "" : t.noMovesYet,
  };

  const status = h("p", { class: "small", role: "status" });
  /** @param {boolean} copied */
  const tell = (copied) => fill(status, copied ? t.linkCopied : t.copyRefused(""));
  /** @type {(name: string, value: string, rows: number) => { field: HTMLTextAreaElement, copy: HTMLButtonElement }} */
  const copyable = (name, value, rows) => {
    const field = h("textarea", { readonly: true, rows, "aria-label": name, onfocus: () => field.select() }, value);
    const copy = button(
      t.copy,
      async () => {
        const copied = await copyText(field.value);
        fill(status, copied ? t.copied : t.copyRefused(""));
        if (!copied) field.focus();
      },
      { "aria-label": `${t.copy}: ${name}` },
    );
    return { field, copy };
  };

  const link = copyable(t.link, "", 2);
  const code = h("div", { class: "qr" });
  /** @param {keyof typeof links} kind */
  function choose(kind) {
    link.field.value = links[kind];
    const picture = qrCode(links[kind], t.qrName);
    const enlarge = button(
      [picture, h("span", {}, t.qrSize)],
      () => assign(enlarge, { "aria-pressed": code.toggleAttribute("data-large") }),
      { "aria-pressed": false },
    );
    fill(code, picture ? enlarge : h("p", { class: "muted" }, t.qrTooLong));
    fill(status);
  }

  /** @param {keyof typeof links} kind The clipboard follows, or it would still hold the answer. */
  async function chooseAndCopy(kind) {
    choose(kind);
    tell(await copyText(links[kind]));
  }

  const kinds = /** @type {(keyof typeof links)[]} */ (Object.keys(links)).map((kind) => {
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
    button(t.send, () => navigator.share({ title: "Eight", url: link.field.value }).catch(() => {}));
  const attributes = Object.entries({ board, goal, moves }).filter(([, value]) => value);
  const snippets = [
    copyable(
      t.elementSnippet,
      `<script type="module" src=${quoted(new URL("eight-puzzle.js", location.href).href)}></script>\n<eight-puzzle ${attributes.map(([name, value]) => `${name}=${quoted(value)}`).join(" ")}></eight-puzzle>`,
      3,
    ),
    copyable(
      t.frameSnippet,
      `<iframe src=${quoted(links.position)} title="Eight" width="100%" height="720" allow="fullscreen; clipboard-write"></iframe>`,
      3,
    ),
  ].map(({ field, copy }) =>
    h("div", { class: "stack tight" }, h("div", { class: "spread" }, field.ariaLabel, copy), field),
  );

  choose("position");
  openDialog(t.share, t.close, [
    h(
      "div",
      { class: "share" },
      h("div", { class: "stack tight", role: "radiogroup", "aria-label": t.linkKind }, kinds),
      code,
    ),
    link.field,
    h("div", { class: "buttons" }, assign(link.copy, { class: "primary" }), send, status),
    LOOPBACK.test(location.hostname) && h("p", { class: "card warning small" }, t.loopback),
    h("details", {}, h("summary", {}, t.embed), h("div", { class: "stack" }, snippets)),
    h("details", {}, h("summary", {}, t.savePicture), createPictures(app)),
  ]);
  tell(wasCopied);
}
