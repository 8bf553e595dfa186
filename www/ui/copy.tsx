import { useState } from "preact/hooks";
import { Button } from "./button";
import { useSession } from "./context";
import { ErrorNote } from "./field";

/** @returns Whether the browser allowed it. */
export async function copyText(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Copies text, and says so for as long as that is still its text.
 * @param props.showsText Whether a refusal gives the text to select, because it cannot be selected elsewhere.
 */
export function CopyButton({ text, label, showsText }: { text: string; label: string; showsText?: boolean }) {
  const { t } = useSession();
  const [attempt, setAttempt] = useState<{ text: string; wasCopied: boolean }>();
  const wasCopied = attempt?.text === text ? attempt.wasCopied : undefined;
  return (
    <>
      <Button aria-live="polite" onClick={async () => setAttempt({ text, wasCopied: await copyText(text) })}>
        {wasCopied ? t.copied : label}
      </Button>
      <ErrorNote message={wasCopied === false && t.copyRefused(showsText ? text : "")} />
    </>
  );
}
