import "./legend.css";
import type { ComponentChildren } from "preact";

/** A line of a picture's key. The page and a saved figure both draw their keys from these. */
export interface KeyItem {
  text: string;
  sign?: "dot" | "ring" | "line" | "broken-line" | "box" | "outline" | "dashed";
  /** The names of its colours in `tokens.css`. There is a sign in each, as for the two sides of a search. */
  tones?: string[];
}

export function Legend({ items, children }: { items: KeyItem[]; children?: ComponentChildren }) {
  return (
    <ul class="legend buttons small muted">
      {items.map(({ text, sign, tones = ["ink"] }, index) => (
        <li key={index} class="row snug">
          {sign && tones.map((tone) => <i key={tone} data-sign={sign} style={{ color: `var(--${tone})` }} />)}
          {text}
        </li>
      ))}
      {children}
    </ul>
  );
}
