// Runs a student's code where it can reach nothing.
//
// The frame's own policy allows `eval` and no request of any kind. Its worker inherits that, and comes from a
// `data:` address, so it has no origin and with it no storage, cache or page.

import { SANDBOX } from "#host";
import { setDeadline } from "../solver/deadline";
import { DownloadFailure } from "./downloads";
import { type Language, LIMITS, type Print, type Program, type Request, readReply } from "./protocol";

const FRAME_SECONDS = 20;

/** Python stops itself at the time limit, and can then name the line. This is its time to do so. */
const GRACE_SECONDS = { python: 2, javascript: 0 };

/** A worker for one program. It is never used for another, so no program can affect the next. */
export class Sandbox implements Program {
  #frame = Object.assign(document.createElement("iframe"), SANDBOX, { hidden: true });
  #channel = new MessageChannel();
  #callOff = () => {};

  private constructor(private language: Language) {}

  /** It rejects with a `DownloadFailure` if the frame cannot be loaded. */
  static async open(language: Language) {
    const sandbox = new Sandbox(language);
    const frame = sandbox.#frame;
    await new Promise<unknown>((resolve) => {
      sandbox.#callOff = setDeadline(() => resolve(null), FRAME_SECONDS * 1000);
      frame.addEventListener("load", resolve);
      document.body.append(frame);
    });
    sandbox.#callOff();
    // An error page loads too.
    if (!frame.contentDocument?.getElementById("sandbox")) {
      sandbox.close();
      throw new DownloadFailure();
    }
    // A page on a disk has no origin to address, and the frame has just been seen to be ours.
    frame.contentWindow?.postMessage(language, "*", [sandbox.#channel.port2]);
    return sandbox;
  }

  /** @returns The worker's reply. If that does not come in time, the worker is ended and there is none. */
  send(message: object, seconds: number, onPrint?: Print) {
    return new Promise<Record<string, unknown> | undefined>((resolve) => {
      this.#callOff = setDeadline(() => {
        this.close();
        resolve(undefined);
      }, seconds * 1000);
      this.#channel.port1.onmessage = ({ data }) => {
        if (typeof data === "string") return onPrint?.(data);
        this.#callOff();
        resolve(Object(data));
      };
      this.#channel.port1.postMessage(message);
    });
  }

  async call(request: Request, onPrint: Print) {
    const reply = await this.send(request, LIMITS.seconds + GRACE_SECONDS[this.language], onPrint);
    return readReply(reply ?? { failure: { kind: "time" } });
  }

  /** A call that is under way never settles. */
  close() {
    this.#callOff();
    this.#channel.port1.close();
    // Removing the frame ends its worker too.
    this.#frame.remove();
  }
}
