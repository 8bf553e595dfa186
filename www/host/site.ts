// Where the page finds its other files, as `#host`. `one-file/index.ts` has the same for eight.html.

export const startWorker = (name: "worker" | "gif-worker" | "photo-worker") =>
  new Worker(new URL(`${name}.js`, import.meta.url), { type: "module" });

/** The attributes of the frame that runs students' code. */
export const SANDBOX: { src?: string; srcdoc?: string } = { src: "sandbox.html" };

/** Only a page that is one file can copy itself. */
export const copyOfPage: ((fragment: string) => Blob) | undefined = undefined;
