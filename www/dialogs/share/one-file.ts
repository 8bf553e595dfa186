// Share's part on eight.html: the whole app in one file.

import { copyOfPage } from "#host";
import { play, readLink } from "#rules";
import type { App } from "../../app/main";
import { fileName } from "../../export/caption";
import { saveFile } from "../../export/files";
import { h } from "../../ui/dom";
import { button } from "../../legacy/widgets";

/** @param link A lecture may be a folder of copies, so each is named for what it opens on. */
function nameOf(link: string) {
  const { board, view, algorithm, step, chapter, slide, exercise, challenge } = readLink(link).link;
  if (view === "learn") return fileName(view, chapter, slide);
  const detail = view === "search" ? [algorithm, "step", step] : [view === "exercises" && exercise];
  return fileName(challenge ? "challenge" : view, play(board, ""), ...detail);
}

/** @param chosenLink What a copy is to open on. */
export function createOneFile({ t }: App, chosenLink: () => string) {
  if (!copyOfPage)
    return h("p", {}, h("a", { href: "eight.html", download: "eight.html" }, t.downloadOneFile), " ", t.oneFileHelp);
  const copy = copyOfPage;
  const save = () => saveFile(`${nameOf(chosenLink())}.html`, copy(chosenLink().split("#")[1]));
  return h(
    "div",
    { class: "buttons" },
    button(t.saveCopy, (event) => event.detail < 2 && save()),
    h("span", { class: "muted small" }, t.saveCopyHelp),
  );
}
