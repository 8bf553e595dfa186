// Where the page finds its other files, as `#host`. `one-file/index.js` has the same for eight.html.

/** @param {"worker" | "gif-worker"} name */
export const startWorker = (name) => new Worker(new URL(`${name}.js`, import.meta.url), { type: "module" });

/** @type {{ src?: string, srcdoc?: string }} The attributes of the frame that runs students' code. */
export const SANDBOX = { src: "sandbox.html" };

/** @type {((fragment: string) => Blob) | undefined} Only a page that is one file can copy itself. */
export const copyOfPage = undefined;
