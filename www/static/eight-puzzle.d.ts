/** Importing this module defines `<eight-puzzle>`, which is set up by its attributes. */
export {};

declare global {
  interface HTMLElementTagNameMap {
    "eight-puzzle": HTMLElement;
  }
}
