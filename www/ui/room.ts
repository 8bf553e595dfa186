import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The size of a picture's box, and of the type in it, in pixels. */
export interface Room {
  width: number;
  height: number;
  em: number;
}

/**
 * Measures the element that is given the ref, and again whenever its size changes. The room is
 * `undefined` until the element has a size.
 * @param restMillis For a picture that is slow to make, how long a dragged window must first be at rest.
 */
export function useRoom<Measured extends Element>(restMillis = 0) {
  const ref = useRef<Measured>(null);
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    let timer = 0;
    let last: Room | undefined;
    function measure(box: Element) {
      const { clientWidth: width, clientHeight: height } = box;
      const em = Number.parseFloat(getComputedStyle(box).fontSize);
      if (!width || (width === last?.width && height === last.height && em === last.em)) return;
      last = { width, height, em };
      setRoom(last);
    }
    const resizes = new ResizeObserver(() => {
      clearTimeout(timer);
      if (last && restMillis) timer = window.setTimeout(() => measure(element), restMillis);
      else measure(element);
    });
    resizes.observe(element);
    return () => {
      clearTimeout(timer);
      resizes.disconnect();
    };
  }, []);
  return [ref, room] as const;
}
