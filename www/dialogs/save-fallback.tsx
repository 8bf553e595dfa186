// The browser inside a chat app may ignore Save and Print without a word, and a page cannot tell. So
// each press leaves another way under its button.

import type { ComponentChildren } from "preact";
import { useApp, useWork } from "../ui";
import { Copyable } from "../ui/copyable";

export interface SavedFile {
  name: string;
  contents: Blob;
}

/** Holding a picture down only offers to save it if its address is its contents. */
function toDataUrl(picture: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(picture);
  });
}

function Fallback({ heading, advice, children }: { heading: string; advice: string; children: ComponentChildren }) {
  return (
    <details class="save-fallback">
      <summary>{heading}</summary>
      <div class="stack tight">
        <p>{advice}</p>
        {children}
      </div>
    </details>
  );
}

/** Show this once a file has been handed to `saveFile`. */
export function SaveFallback({ name, contents }: SavedFile) {
  const { t } = useApp();
  const [kind] = contents.type.split("/");
  const { result } = useWork(
    (kind === "image" || kind === "text") && (() => (kind === "image" ? toDataUrl(contents) : contents.text())),
    [contents],
  );
  if (result === undefined) return null;
  return (
    <Fallback heading={t.nothingSaved} advice={kind === "image" ? t.holdPicture : t.copyInstead}>
      {kind === "image" ? <img src={result} alt={name} /> : <Copyable name={name} text={result} />}
    </Fallback>
  );
}

/** Show this once the page has been sent to the printer. `link` leads to what is being printed. */
export function PrintFallback({ link }: { link: string }) {
  const { t } = useApp();
  return (
    <Fallback heading={t.nothingPrinted} advice={t.openElsewhere}>
      <Copyable name={t.link} text={link} />
    </Fallback>
  );
}
