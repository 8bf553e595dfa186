import { useApp } from "./context";
import { CopyButton } from "./copy";

/** Text that selects itself when it is clicked, for a browser that does not allow copying. */
export function Selectable({ name, text, rows = 3 }: { name: string; text: string; rows?: number }) {
  return (
    <textarea readOnly rows={rows} aria-label={name} value={text} onFocus={(event) => event.currentTarget.select()} />
  );
}

/** Text to take away, and its Copy button. */
export function Copyable({ name, text }: { name: string; text: string }) {
  const { t } = useApp();
  return (
    <fieldset class="spread" aria-label={name}>
      <span class="grow">{name}</span>
      <CopyButton label={t.copy} text={text} />
      <Selectable name={name} text={text} />
    </fieldset>
  );
}
