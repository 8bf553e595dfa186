// Gives each program a fresh sandbox.
//
// Python takes seconds to start. So it is started only once, and hands back a snapshot of its memory before
// any student's code has run. Every later sandbox begins from that snapshot, and one is always kept ready.

import { signal } from "@preact/signals";
import { Sandbox } from "./client";
import { DownloadFailure, download, labFiles } from "./downloads";
import type { Language } from "./protocol";
import type { PythonFiles } from "./python-worker";

const START_SECONDS = 60;

type PythonState =
  | { status: "absent" | "starting" | "ready" | "undelivered" | "broken" }
  | { status: "downloading"; received: number; total: number };

/** How far Python has got. It is `undelivered` if a download failed, and `broken` if it will not run here. */
export const pythonState = signal<PythonState>({ status: "absent" });

export class PythonFailure extends Error {}

let files: PythonFiles | undefined;
let spare: Promise<Sandbox> | undefined;

async function downloadPython(): Promise<PythonFiles> {
  if (!labFiles) throw new PythonFailure();
  const wanted = [labFiles.pyodide, labFiles.wasm, labFiles.library];
  const total = wanted.reduce((sum, { bytes }) => sum + bytes, 0);
  let received = 0;
  pythonState.value = { status: "downloading", received, total };
  function count(bytes: number) {
    received += bytes;
    // The other files go on arriving after one has failed.
    if (pythonState.value.status === "downloading") pythonState.value = { status: "downloading", received, total };
  }
  const [script, wasm, library] = await Promise.all(wanted.map((file) => download(file, count)));
  return { script, wasm, library };
}

async function startPython() {
  files ??= await downloadPython();
  if (!files.snapshot) pythonState.value = { status: "starting" };
  const sandbox = await Sandbox.open("python");
  const reply = await sandbox.send(files, START_SECONDS);
  if (!reply?.isReady) {
    sandbox.close();
    throw new PythonFailure();
  }
  files.snapshot ??= reply.snapshot as Uint8Array;
  pythonState.value = { status: "ready" };
  return sandbox;
}

/** Starts to make Python ready, unless that is under way. After a failure it tries again. */
export function preparePython() {
  if (spare) return spare;
  spare = startPython();
  spare.catch((problem) => {
    spare = undefined;
    pythonState.value = { status: problem instanceof DownloadFailure ? "undelivered" : "broken" };
  });
  return spare;
}

async function takePython(signal: AbortSignal) {
  for (;;) {
    const awaited = preparePython();
    const sandbox = await awaited;
    signal.throwIfAborted();
    // Another run may have been waiting for the same one.
    if (spare !== awaited) continue;
    spare = undefined;
    preparePython();
    return sandbox;
  }
}

/**
 * Lends a fresh sandbox to some work, and ends it when that finishes or the signal aborts.
 * @returns It rejects with a `DownloadFailure` or a `PythonFailure` if there can be no sandbox.
 */
export async function withSandbox<Result>(
  language: Language,
  signal: AbortSignal,
  work: (sandbox: Sandbox) => Promise<Result>,
) {
  const sandbox = await (language === "python" ? takePython(signal) : Sandbox.open(language));
  signal.addEventListener("abort", () => sandbox.close());
  try {
    signal.throwIfAborted();
    return await work(sandbox);
  } finally {
    sandbox.close();
  }
}
