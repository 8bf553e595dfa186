import "./dialog.css";
import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./button";
import { useApp } from "./context";

interface DialogProps {
  title: string;
  /** The parent closes a dialog by no longer showing it. */
  onClose(): void;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog. Escape, the browser's Back button and a click outside it all close it. */
export function Dialog({ title, onClose, children, ...props }: DialogProps) {
  const { t, player, address } = useApp();
  const element = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = element.current;
    player.pause();
    for (const other of document.querySelectorAll("dialog")) other.close();
    dialog?.showModal();
    const uncover = address.cover(() => dialog?.close());
    return () => {
      // Closing it before it is removed gives the focus back to the button that opened it.
      dialog?.close();
      uncover();
    };
  }, []);

  /** The second half of a double click on the button that opened it lands on the backdrop. */
  function closeIfOutside(event: MouseEvent) {
    if (event.target === element.current && event.detail < 2) onClose();
  }

  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser itself closes a dialog on Escape
    <dialog
      ref={element}
      class={props.class}
      aria-label={title}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onClick={closeIfOutside}
    >
      <div class="card stack">
        <div class="row">
          <h2 class="grow">{title}</h2>
          <IconButton icon="close" name={t.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>,
    document.body,
  );
}
