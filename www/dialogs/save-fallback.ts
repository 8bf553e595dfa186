// The browser inside a chat app may ignore Save and Print without a word, and a page cannot tell.
// So each press leaves a way round under its button.

import { saveFile } from "../export/files";
import { createCopyable } from "../ui/copyable";
import { fill, h } from "../ui/dom";

/**
 * Holding a picture down only offers to save it if its address is its contents.
 * @param {Blob} picture
 * @returns {Promise<string>}
 */
function toDataUrl(picture) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(picture);
  });
}

/** @param {import("../locales/index").Words} t */
export function createWayRound(t) {
  const node = h("div", { class: "way-round" });

  /**
   * @param {string} name
   * @param {string} text
   */
  function copyable(name, text) {
    const status = h("span", { role: "status" });
    const { field, copy } = createCopyable(t.copy, name, 3, (copied) => fill(status, copied && t.copied));
    field.value = text;
    return [field, h("div", { class: "buttons" }, copy, status)];
  }

  /** @type {(heading: string, advice: string, ...content: Element[]) => void} */
  const offer = (heading, advice, ...content) =>
    fill(
      node,
      h("details", {}, h("summary", {}, heading), h("div", { class: "stack tight" }, h("p", {}, advice), content)),
    );

  return {
    node,
    clear: () => fill(node),
    /**
     * @param {string} name
     * @param {Blob} contents
     */
    async save(name, contents) {
      saveFile(name, contents);
      if (contents.type.startsWith("image/"))
        offer(t.nothingSaved, t.holdPicture, h("img", { src: await toDataUrl(contents), alt: name }));
      else if (contents.type.startsWith("text/"))
        offer(t.nothingSaved, t.copyInstead, ...copyable(name, await contents.text()));
    },
    /** @param {string} link To what is being printed. */
    print(link) {
      offer(t.nothingPrinted, t.openElsewhere, ...copyable(t.link, link));
      window.print();
    },
  };
}
