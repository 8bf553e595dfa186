import { h } from "./dom";

/** The longest that the two halves of a double click are likely to be apart. */
const DOUBLE_CLICK_MILLIS = 350;

/** For a click that puts something else under the pointer, which the second half of a double click would press. */
export function ignoreSecondClick() {
  const shield = h("div", { class: "shield", onmousedown: (event: Event) => event.preventDefault() });
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_CLICK_MILLIS);
}
