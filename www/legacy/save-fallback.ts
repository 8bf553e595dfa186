// The browser inside a chat app may ignore Save and Print without a word, and a page cannot tell.
// So each press leaves a way round under its button.

import { saveFile } from "../export/files";
import type { Words } from "../locales/index";
import { fill, h } from "../ui/dom";
import { createCopyable } from "./copyable";

/** Holding a picture down only offers to save it if its address is its contents. */
function toDataUrl(picture: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(picture);
  });
}

export function createWayRound(t: Words) {
  const node = h("div", { class: "save-fallback" });

  function copyable(name: string, text: string) {
    const status = h("span", { role: "status" });
    const { field, copy } = createCopyable(t.copy, name, 3, (copied) => fill(status, copied && t.copied));
    field.value = text;
    return [field, h("div", { class: "buttons" }, copy, status)];
  }

  const offer: (heading: string, advice: string, ...content: Element[]) => void = (heading, advice, ...content) =>
    fill(
      node,
      h("details", {}, h("summary", {}, heading), h("div", { class: "stack tight" }, h("p", {}, advice), content)),
    );

  return {
    node,
    clear: () => fill(node),
    async save(name: string, contents: Blob) {
      saveFile(name, contents);
      if (contents.type.startsWith("image/"))
        offer(t.nothingSaved, t.holdPicture, h("img", { src: await toDataUrl(contents), alt: name }));
      else if (contents.type.startsWith("text/"))
        offer(t.nothingSaved, t.copyInstead, ...copyable(name, await contents.text()));
    },
    /** @param link To what is being printed. */
    print(link: string) {
      offer(t.nothingPrinted, t.openElsewhere, ...copyable(t.link, link));
      window.print();
    },
  };
}
