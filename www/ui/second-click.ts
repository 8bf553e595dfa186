// A click often puts another control under the pointer, which the second half of a double click would press.

/** The longest and the farthest that the two halves of a double click are likely to be apart. */
const MOST_MILLIS = 350;
const MOST_PIXELS = 24;

const CONTROLS = "button, a, summary, label, select, input, textarea, canvas, dialog, [role]";

function controlOf(event: Event) {
  const target = event.composedPath()[0] as Element;
  // Tiles take each other's places, and quick taps on them are meant.
  return target.closest?.(".board") ?? target.closest?.(CONTROLS);
}

/** Swallows the second half of a double click or a double tap, if it lands on another control than the first. */
export function guardSecondClicks(root: Window | HTMLElement) {
  let first: { control?: Element | null; x: number; y: number; time: number } | undefined;
  let isSuspect = false;
  let isTouch = false;

  function swallow(event: Event) {
    event.preventDefault();
    event.stopPropagation();
  }

  function onPointerDown(event: PointerEvent) {
    const control = controlOf(event);
    const isNear = first && Math.hypot(event.clientX - first.x, event.clientY - first.y) < MOST_PIXELS;
    isSuspect = Boolean(first && isNear && event.timeStamp - first.time < MOST_MILLIS && control !== first.control);
    isTouch = event.pointerType !== "mouse";
    first = { control, x: event.clientX, y: event.clientY, time: event.timeStamp };
    // The board acts on pointer events, which do not count clicks.
    if (isSuspect && control?.matches(".board")) swallow(event);
  }

  /** A mouse counts its clicks in `detail`, but an iPhone gives every tap a count of 1. A key gives 0. */
  function onClick(event: MouseEvent) {
    if (isSuspect && event.detail >= (isTouch ? 1 : 2)) swallow(event);
  }

  // A slider moves as soon as it is touched, without waiting for a click.
  root.addEventListener("touchstart", (event) => isSuspect && swallow(event), { capture: true, passive: false });
  root.addEventListener("pointerdown", onPointerDown as EventListener, { capture: true });
  for (const type of ["mousedown", "click"]) root.addEventListener(type, onClick as EventListener, { capture: true });
}
