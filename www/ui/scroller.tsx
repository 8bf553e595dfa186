import "./table.css";
import type { ComponentChildren } from "preact";

/** A box in which a wide table or picture scrolls sideways. The keyboard can reach it, to scroll it too. */
export function Scroller({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
    <section class="scroller" tabIndex={0} aria-label={name}>
      {children}
    </section>
  );
}
