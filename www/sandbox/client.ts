// Runs a student's code where it can reach nothing.
//
// The frame's own policy allows `eval` and no request of any kind. Its worker inherits that, and comes from a
// `data:` address, so it has no origin and with it no storage, cache or page.

import { SANDBOX } from "#host";
import { setDeadline } from "../solver/deadline";
import { h } from "../ui/dom";

export const TIME_LIMIT = 10;

const FAILURES = ["syntax", "missing", "threw", "notANumber", "tooSlow", "download"] as const;

/** Why code gave no values. Its `line` is 0 if that is not known. */
export class CodeFailure extends Error {
  text: string;
  board: string;
  line: number;

  constructor(
    readonly kind: (typeof FAILURES)[number],
    { text = "", board = "", line }: { text?: unknown; board?: unknown; line?: unknown } = {},
  ) {
    super(kind);
    this.text = String(text).slice(0, 200);
    this.board = String(board).slice(0, 60);
    this.line = Number(line) || 0;
  }
}

/**
 * @param signal Once it aborts, the promise never settles.
 * @returns One value for each board. It rejects with a `CodeFailure`.
 */
export function evaluate(
  code: string,
  boards: { cells: Uint8Array; goal: number[]; columns: number },
  signal: AbortSignal,
): Promise<Float64Array> {
  return new Promise((resolve, reject) => {
    const frame = h("iframe", { ...SANDBOX, hidden: true });
    const { port1, port2 } = new MessageChannel();
    let callOff = setDeadline(() => end(new CodeFailure("download")), TIME_LIMIT * 1000);

    function end(failure?: CodeFailure) {
      callOff();
      port1.close();
      // Removing the frame ends its worker too.
      frame.remove();
      if (failure) reject(failure);
    }

    // The student's code shares a worker with the code that answers, so nothing is taken on trust.
    port1.onmessage = ({ data }) => {
      if (!(data instanceof Float64Array))
        return end(new CodeFailure(FAILURES.find((kind) => kind === data?.code) ?? "threw", { ...data }));
      end();
      resolve(data);
    };
    frame.addEventListener("load", () => {
      // An error page loads too.
      if (!frame.contentDocument?.getElementById("sandbox")) return end(new CodeFailure("download"));
      callOff();
      callOff = setDeadline(() => end(new CodeFailure("tooSlow")), TIME_LIMIT * 1000);
      // A page on a disk has no origin to address, and the frame has just been seen to be ours.
      // Not returned: WebKit would make it a tail call, and name the wrong window as its source.
      frame.contentWindow?.postMessage({ code, ...boards }, "*", [port2]);
    });
    signal.addEventListener("abort", () => end());
    document.body.append(frame);
  });
}
