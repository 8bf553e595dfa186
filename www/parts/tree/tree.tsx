import "./tree.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { IconButton, useApp } from "../../ui";
import { CloseUp, type Subject } from "./close-up";

/** The camera and the painter of one tree. It is shared by the `Tree` and its `TreeTools`. */
export const useCloseUp = () => useMemo(() => new CloseUp(), []);

interface TreeProps extends Omit<Subject, "t"> {
  closeUp: CloseUp;
  /** Whether a new step glides in from the last. */
  isSmooth: boolean;
  /** Without this the tree is only looked at, and takes no clicks or keys. */
  onSelect?(node: number): void;
}

/** A search's tree of boards. The canvas is painted by hand, by the `CloseUp`. */
export function Tree({ closeUp, isSmooth, onSelect, ...subject }: TreeProps) {
  const { t } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { replay, frame, selected, mustFit } = subject;
  closeUp.onSelect = onSelect;
  useLayoutEffect(() => closeUp.attach(canvas.current as HTMLCanvasElement), [closeUp]);
  useLayoutEffect(() => closeUp.show({ ...subject, t }, isSmooth), [t, replay, frame, selected, mustFit]);
  // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: its arrow keys are its own, and not a screen reader's
  return <canvas ref={canvas} class="tree" tabIndex={0} role="application" aria-label={t.treeName} inert={!onSelect} />;
}

export function TreeTools({ closeUp }: { closeUp: CloseUp }) {
  const { t } = useApp();
  const mode = closeUp.mode.value;
  const toggleFit = () => closeUp.setMode(mode === "fit" ? "follow" : "fit");
  const toggleFollow = () => closeUp.setMode(mode === "follow" ? "free" : "follow");
  return (
    <div class="row tree-tools">
      <IconButton icon="minus" name={t.zoomOut} onClick={() => closeUp.zoom(-1)} />
      <IconButton icon="plus" name={t.zoomIn} onClick={() => closeUp.zoom(1)} />
      <IconButton icon="fit" name={t.fit} aria-pressed={mode === "fit"} onClick={toggleFit} />
      <IconButton icon="follow" name={t.follow} aria-pressed={mode === "follow"} onClick={toggleFollow} />
    </div>
  );
}
