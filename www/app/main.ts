import { start } from "./start";

// `boot.ts` has already told a browser that cannot run the page what it needs.
if (!("unfit" in document.documentElement.dataset))
  start().catch((error) => dispatchEvent(new CustomEvent("eight-failed", { detail: error?.message ?? error })));
