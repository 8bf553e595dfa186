// `#host` for eight.html. A page on disk may load no other file, so the build has written them in.

// @ts-expect-error: the build defines it
const files: Record<"worker" | "gif-worker" | "photo-worker" | "sandbox", string> = FILES;

/** The page as it arrived, before any of it was built. */
const original = document.documentElement.cloneNode(true) as HTMLElement;

// A saved copy opens where it was saved, unless the address says otherwise.
const { opensOn } = document.documentElement.dataset;
if (opensOn && !location.hash) history.replaceState(null, "", `#${opensOn}`);

export const startWorker: typeof import("../site").startWorker = (name) =>
  new Worker(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));

export const SANDBOX: typeof import("../site").SANDBOX = { srcdoc: files.sandbox };

export const copyOfPage: typeof import("../site").copyOfPage = (fragment) => {
  original.dataset.opensOn = fragment;
  return new Blob(["<!doctype html>", original.outerHTML], { type: "text/html" });
};
