// A classic script, so that it runs even where the modules cannot, and can say why they did not.

import { BOOT_FAILURES } from "./locales/boot.js";

/**
 * @param {"file" | "unsupported" | "download"} cause
 * @param {unknown} [detail]
 */
function explain(cause, detail) {
  if (document.readyState === "loading") {
    addEventListener("DOMContentLoaded", () => explain(cause, detail));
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

if (location.protocol === "file:") explain("file");
else if (typeof WebAssembly !== "object") explain("unsupported");

addEventListener("error", (event) => event.target instanceof HTMLScriptElement && explain("download"), true);
addEventListener("eight-failed", (event) => explain("download", /** @type {CustomEvent} */ (event).detail));
