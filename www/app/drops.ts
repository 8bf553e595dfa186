import { isInLesson } from "../model/store";
import type { App } from "../ui";

/** Opens a file that is dropped anywhere on the page, and text that is pasted outside any field. */
export function acceptDropsAndPastes({ store, intake }: App) {
  function takeIn(source: File | string) {
    // The lesson has boards of its own, so this one would not be seen there.
    if (isInLesson(store.state)) store.set({ view: "solve" }, true);
    intake.open(source, "page");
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
    if (!isForField) takeIn(event.clipboardData?.getData("text") ?? "");
  });
}
