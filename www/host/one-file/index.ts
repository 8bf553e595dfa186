// `#host` for eight.html. A page on disk may load no other file, so the build has written them in.

/** @type {Record<"worker" | "gif-worker" | "sandbox", string>} */
// @ts-expect-error: the build defines it
const files = FILES;

/** The page as it arrived, before any of it was built. */
const original = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

// A saved copy opens where it was saved, unless the address says otherwise.
const { opensOn } = document.documentElement.dataset;
if (opensOn && !location.hash) history.replaceState(null, "", `#${opensOn}`);

/** @type {typeof import("../site").startWorker} */
export const startWorker = (name) =>
  new Worker(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));

/** @type {typeof import("../site").SANDBOX} */
export const SANDBOX = { srcdoc: files.sandbox };

/** @type {typeof import("../site").copyOfPage} */
export const copyOfPage = (fragment) => {
  original.dataset.opensOn = fragment;
  return new Blob(["<!doctype html>", original.outerHTML], { type: "text/html" });
};
