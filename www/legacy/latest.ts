/** Work of which only the newest matters: starting again cancels what was running. */
export class Latest {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
  }

  restart() {
    this.cancel();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
