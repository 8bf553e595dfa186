import { h } from "../ui/dom";
import { button, copyText } from "./widgets";

/**
 * Text to take away, and its Copy button. If copying is refused, the text is selected instead.
 * @param label Of the button.
 */
export function createCopyable(label: string, name: string, rows: number, tell: (copied: boolean) => unknown) {
  const field = h("textarea", { readonly: true, rows, "aria-label": name, onfocus: () => field.select() });
  async function copyField() {
    const copied = await copyText(field.value);
    tell(copied);
    if (!copied) field.focus();
  }
  return { name, field, copy: button(label, copyField, { "aria-label": `${label}: ${name}` }) };
}
