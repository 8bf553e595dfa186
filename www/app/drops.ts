import { isInLesson } from "../model/store";
import { isImage } from "../model/text-file";
import type { App } from "../ui";

/** Opens a file that is dropped anywhere on the page, an image that is pasted anywhere, and text that is pasted outside any field. */
export function acceptDropsAndPastes({ store, intake }: App) {
  function takeIn(source: File | string) {
    // The lesson has boards of its own, so this one would not be seen there.
    if (isInLesson(store.state)) store.set({ view: "solve" }, true);
    // "Enter my puzzle" covers the page, so it takes any file, and says itself if that is no image.
    if (store.state.entering && source instanceof File) store.set({ entering: { image: source } });
    else intake.open(source, "page");
  }
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    takeIn(event.dataTransfer.files[0]);
  });
  addEventListener("paste", (event) => {
    const isForField = (event.target as Element).closest?.("input, textarea, dialog");
    const text = event.clipboardData?.getData("text") ?? "";
    const image = [...(event.clipboardData?.files ?? [])].find(isImage);
    // A spreadsheet copies its cells both as text and as a picture, and a file manager adds the file's name.
    if (image && (!text.trim() || text.includes(image.name))) {
      event.preventDefault();
      takeIn(image);
    } else if (!isForField) takeIn(text);
  });
}
