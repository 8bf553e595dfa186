import "./legend.css";
import type { ComponentChildren } from "preact";

/** A picture's key. `roots` says which ends a search grows from, and so which colours its swatches have. */
export function Legend({ roots, children }: { roots?: "start" | "goal" | "both"; children: ComponentChildren }) {
  return (
    <ul class="legend" data-roots={roots}>
      {children}
    </ul>
  );
}

/** A line of a key. `swatch` is a class from the style sheet of the picture that it explains. */
export function LegendItem({ swatch, children }: { swatch: string; children: ComponentChildren }) {
  return (
    <li>
      <i class={swatch} />
      {children}
    </li>
  );
}
