// Share's part on eight.html: the whole app in one file.

import { copyOfPage } from "#host";
import { h } from "../../dom.js";
import { fileName } from "../../export/caption.js";
import { saveFile } from "../../export/files.js";
import { button } from "../../widgets.js";

/**
 * @param {import("../../main.js").App} app
 * @param {() => string} chosenLink What a copy is to open on.
 */
export function createOneFile({ t, player }, chosenLink) {
  if (!copyOfPage)
    return h("p", {}, h("a", { href: "eight.html", download: "eight.html" }, t.downloadOneFile), " ", t.oneFileHelp);
  const copy = copyOfPage;
  const save = () => saveFile(`${fileName(player.position)}.html`, copy(chosenLink().split("#")[1]));
  return h(
    "div",
    { class: "buttons" },
    button(t.saveCopy, (event) => event.detail < 2 && save()),
    h("span", { class: "muted small" }, t.saveCopyHelp),
  );
}
