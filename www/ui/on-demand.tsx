// Components whose code and words are downloaded only when they are first shown.

import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { loadTabWords } from "../locales";
import { report } from "../model/problems";
import { Button } from "./button";
import { useSession } from "./context";
import { ErrorNote } from "./field";
import { useWork } from "./work";

/** A browser may remember that a script failed to download, and then only a reload asks for it again. */
function DownloadFailed() {
  const { t } = useSession();
  return (
    <div class="card stack">
      <ErrorNote message={t.downloadFailed} />
      <Button onClick={() => location.reload()}>{t.reload}</Button>
    </div>
  );
}

export function onDemand<Props extends object>(
  download: () => Promise<ComponentType<Props>>,
  Failed: ComponentType<Props> = DownloadFailed,
) {
  return function OnDemand(props: Props) {
    const { status, result } = useWork(() => Promise.all([download(), loadTabWords()]), []);
    const Downloaded = result?.[0];
    if (status === "failed") return <Failed {...props} />;
    return Downloaded ? <Downloaded {...props} /> : null;
  };
}

/** A dialog has no place of its own on the page, so its failure goes in the page's banner. */
function DialogFailed({ onClose }: { onClose(): void }) {
  const { store } = useSession();
  useLayoutEffect(() => {
    report(store, "page", (t) => t.downloadFailed);
    onClose();
  }, []);
  return null;
}

export function dialogOnDemand<Props extends { onClose(): void }>(download: () => Promise<ComponentType<Props>>) {
  return onDemand<Props>(download, DialogFailed);
}
