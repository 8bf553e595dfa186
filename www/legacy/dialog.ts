import "../styles/tabs";
import type { App } from "../app/main";
import type { Child } from "../ui/dom";
import { fill, h } from "../ui/dom";
import { iconButton } from "./widgets";

/** A modal dialog that Back closes, and that is removed when it closes. It replaces any other. */
export function openDialog({ t, address, player }: App, title: string, content: Child[]) {
  player.pause();
  document.querySelector("dialog")?.close();
  const dialog = h("dialog", { "aria-label": title });
  const heading = h(
    "div",
    { class: "spread" },
    h("h2", {}, title),
    iconButton("close", t.close, () => dialog.close()),
  );
  fill(dialog, h("div", { class: "stack" }, heading, content));
  dialog.addEventListener("close", () => dialog.remove());
  // The second half of a double click on the button that opened it lands on the backdrop.
  dialog.addEventListener("click", (event) => event.target === dialog && event.detail < 2 && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  address.cover(dialog);
  return dialog;
}
