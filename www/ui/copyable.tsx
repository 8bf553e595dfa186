import { useRef, useState } from "preact/hooks";
import { Button } from "./button";
import { useApp } from "./context";
import { copyText } from "./copy";

/** Text to take away, and its Copy button. If copying is refused, the text is selected instead. */
export function Copyable({ name, text, rows = 3 }: { name: string; text: string; rows?: number }) {
  const { t } = useApp();
  const field = useRef<HTMLTextAreaElement>(null);
  const [attempt, setAttempt] = useState<{ text: string; wasCopied: boolean }>();

  async function copy() {
    const wasCopied = await copyText(text);
    setAttempt({ text, wasCopied });
    if (!wasCopied) field.current?.focus();
  }

  return (
    <div class="stack tight">
      <div class="spread">
        <span class="grow">{name}</span>
        <span class="small" role="status">
          {attempt?.text === text && (attempt.wasCopied ? t.copied : t.copyRefused(""))}
        </span>
        <Button aria-label={`${t.copy}: ${name}`} onClick={copy}>
          {t.copy}
        </Button>
      </div>
      <textarea
        ref={field}
        readOnly
        rows={rows}
        aria-label={name}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
    </div>
  );
}
