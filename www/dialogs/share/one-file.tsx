// Share's part on eight.html, which is the whole app in one file.

import { copyOfPage } from "#host";
import { play } from "#rules";
import { fileName } from "../../export/caption";
import { saveFile } from "../../export/files";
import { DEFAULT_LINK, type Link, writeLink } from "../../model/link";
import { Button, useApp } from "../../ui";

/** A lecture may be a folder of copies, so each is named for what it opens on. */
function nameOf({ board, view, algorithm, step, chapter, slide, exercise, challenge }: Link) {
  if (view === "learn") return fileName(view, chapter, slide);
  const detail = view === "search" ? [algorithm, "step", step] : [view === "exercises" && exercise];
  return fileName(challenge ? "challenge" : view, play(board, ""), ...detail);
}

/** @param props.keys What a saved copy is to open on. */
export function OneFile({ keys }: { keys: Partial<Link> }) {
  const { t } = useApp();
  const copy = copyOfPage;
  if (!copy) {
    return (
      <p>
        <a href="eight.html" download="eight.html">
          {t.downloadOneFile}
        </a>{" "}
        {t.oneFileHelp}
      </p>
    );
  }
  return (
    <div class="buttons">
      <Button once onClick={() => saveFile(`${nameOf({ ...DEFAULT_LINK, ...keys })}.html`, copy(writeLink(keys)))}>
        {t.saveCopy}
      </Button>
      <span class="muted small">{t.saveCopyHelp}</span>
    </div>
  );
}
