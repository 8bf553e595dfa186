// Runs a student's code where it can reach nothing.
//
// The frame's own policy allows `eval` and no request of any kind. Its worker inherits that, and
// comes from a `data:` address, so it has no origin and with it no storage, cache or page.

import { h } from "../../dom.js";
import { setDeadline } from "../../solver/deadline.js";

export const TIME_LIMIT = 10;

/**
 * @param {string} code
 * @param {{ cells: Uint8Array, goal: number[], columns: number }} boards
 * @param {AbortSignal} signal Once it aborts, the promise never settles.
 * @returns {Promise<Float64Array>} One value for each board. It rejects with a fault.
 */
export function evaluate(code, boards, signal) {
  return new Promise((resolve, reject) => {
    const frame = h("iframe", { src: "sandbox.html", hidden: true });
    const { port1, port2 } = new MessageChannel();
    const callOff = setDeadline(() => end({ code: "code-too-slow", limit: TIME_LIMIT }), TIME_LIMIT * 1000);

    /** @param {object} [fault] */
    function end(fault) {
      callOff();
      port1.close();
      // Removing the frame ends its worker too.
      frame.remove();
      if (fault) reject(fault);
    }

    // The student's code shares a worker with the code that answers, so nothing is taken on trust.
    port1.onmessage = ({ data }) => {
      if (data instanceof Float64Array) {
        end();
        resolve(data);
      } else {
        const code = ["code-syntax", "code-missing", "code-threw", "code-not-a-number"].find(
          (known) => known === data?.code,
        );
        end({
          code: code ?? "worker-failed",
          text: String(data?.text).slice(0, 200),
          board: String(data?.board).slice(0, 60),
        });
      }
    };
    frame.addEventListener("load", () => {
      // Not returned: WebKit would make it a tail call, and name the wrong window as its source.
      frame.contentWindow?.postMessage({ code, ...boards }, location.origin, [port2]);
    });
    signal.addEventListener("abort", () => end());
    document.body.append(frame);
  });
}
