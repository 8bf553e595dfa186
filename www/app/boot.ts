// A classic script, so that it runs even where the modules cannot, and can say why they did not.

import { BOOT_FAILURES } from "../locales/boot";

/** The smallest wasm module that uses SIMD: no code, and one function type that returns a vector. */
const SIMD_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

/** Each of these three was the last to arrive in one of the oldest browsers that are supported. */
const isRecent = () =>
  WebAssembly.validate(SIMD_MODULE) && CSS.supports("color", "color-mix(in srgb, red, red)") && "toSorted" in [];

function diagnose() {
  if (location.protocol === "file:" && !("oneFile" in document.documentElement.dataset)) return "file";
  if (typeof WebAssembly !== "object") return "unsupported";
  return isRecent() ? "download" : "old";
}
const cause = diagnose();

function explain(detail?: unknown) {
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

if (cause !== "download") {
  document.documentElement.dataset.unfit = "";
  explain();
}

addEventListener("error", (event) => event.target instanceof HTMLScriptElement && explain(), true);
addEventListener("eight-failed", (event) => explain((event as CustomEvent).detail));
