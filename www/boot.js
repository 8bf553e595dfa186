// A classic script, so that it runs even where the modules cannot, and can say why they did not.

import { BOOT_FAILURES } from "./locales/boot.js";

const cause = location.protocol === "file:" ? "file" : typeof WebAssembly === "object" ? "download" : "unsupported";

/** @param {unknown} [detail] */
function explain(detail) {
  if (document.readyState === "loading") {
    addEventListener("DOMContentLoaded", () => explain(detail));
    return;
  }
  if (document.querySelector(".failure")) return;
  const chinese = /lang=zh/.test(location.href) || navigator.language.startsWith("zh");
  const message = document.createElement("p");
  message.className = "failure";
  message.setAttribute("role", "alert");
  message.textContent = BOOT_FAILURES[chinese ? "zh" : "en"][cause] + (detail ? ` (${detail})` : "");
  document.body.append(message);
}

if (cause !== "download") explain();

addEventListener("error", (event) => event.target instanceof HTMLScriptElement && explain(), true);
addEventListener("eight-failed", (event) => explain(/** @type {CustomEvent} */ (event).detail));
