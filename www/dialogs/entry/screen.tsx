import type { ComponentChildren } from "preact";
import type { Draft } from "../../model/draft";
import { IconButton, useApp } from "../../ui";

/** What a step that works on the draft is given. */
export interface DraftProps {
  draft: Draft;
  onChange(draft: Draft): void;
  onBack(): void;
  /** The controls for reading the photo again, or for giving a new one. */
  photoTools?: ComponentChildren;
}

interface ScreenProps {
  instruction: string;
  onBack(): void;
  /** What stays in sight at the bottom. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** One step of entering a puzzle. */
export function Screen({ instruction, onBack, footer, children }: ScreenProps) {
  const { t } = useApp();
  return (
    <>
      <div class="instruction row">
        <IconButton icon="back" name={t.entry.back} onClick={onBack} />
        <p role="status">{instruction}</p>
      </div>
      {children}
      {footer && <div class="entry-footer stack tight">{footer}</div>}
    </>
  );
}
