import "./share.css";
import { useState } from "preact/hooks";
import { copyOfPage } from "#host";
import type { Link } from "../../model/link";
import { pictureFor } from "../../model/pictures";
import { Button, Checkbox, copyText, isOnDisk, linkTo, useApp } from "../../ui";
import { Copyable, Selectable } from "../../ui/copyable";
import { Dialog } from "../../ui/dialog";
import { OneFile } from "./one-file";
import { QrCode } from "./qr";
import { elementSnippet, frameSnippet, keysToShare, type ShareKind } from "./shared";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** @param props.wasCopied Whether the link to this position is already on the clipboard. */
export function ShareDialog({ wasCopied, onClose }: { wasCopied: boolean; onClose(): void }) {
  const { t, store, player } = useApp();
  // The dialog keeps to what was on screen when it opened, since that is the link that was copied.
  const [allKeys] = useState(() => keysToShare(store.state));
  const [kind, setKind] = useState<ShareKind>("position");
  const [isCopied, setCopied] = useState(isOnDisk() ? undefined : wasCopied);
  const keys = allKeys[kind];
  const link = linkTo(keys);
  const isTrivial = player.puzzle.board === player.survey.goal.text;
  const obstacles = {
    position: false,
    challenge: (player.survey.repair && t.unsolvable) || (isTrivial && t.alreadySolved),
    replay: !allKeys.replay.moves && t.noMovesYet,
  };

  const describe = (one: ShareKind) => (
    <>
      <b>{t.linkKinds[one][0]}</b>
      <p class="muted small">{obstacles[one] || t.linkKinds[one][1]}</p>
    </>
  );

  /** The clipboard follows the choice, or it would still hold the answer. */
  async function choose(chosen: ShareKind) {
    setKind(chosen);
    setCopied(undefined);
    if (!isOnDisk()) setCopied(await copyText(linkTo(allKeys[chosen])));
  }

  const copy = async () => setCopied(await copyText(link));

  return (
    <Dialog title={t.share} onClose={onClose}>
      {isOnDisk() && <p class="card warning small">{t.onDisk}</p>}
      <div class="share buttons centred">
        <div class="stack tight" role="radiogroup" aria-label={t.linkKind}>
          {(Object.keys(allKeys) as ShareKind[]).map((one) => (
            <Checkbox
              key={one}
              name="link"
              label={describe(one)}
              checked={one === kind}
              disabled={Boolean(obstacles[one])}
              onChange={() => choose(one)}
            />
          ))}
        </div>
        {!isOnDisk() && <QrCode link={link} />}
      </div>
      {isOnDisk() && <OneFile keys={keys} />}
      <Selectable name={t.link} text={link} rows={2} />
      <div class="buttons">
        <Button class={isOnDisk() ? "" : "primary"} aria-label={`${t.copy}: ${t.link}`} onClick={copy}>
          {t.copy}
        </Button>
        {"share" in navigator && !isOnDisk() && (
          <Button onClick={() => navigator.share({ title: "Eight", url: link }).catch(() => {})}>{t.send}</Button>
        )}
        <p class="small" role="status">
          {isCopied !== undefined && (isCopied ? t.linkCopied : t.copyRefused(""))}
        </p>
      </div>
      {pictureFor(player.puzzle) && <p class="muted small">{t.pictureStays}</p>}
      {LOOPBACK.test(location.hostname) && <p class="card warning small">{t.loopback}</p>}
      <Snippets keys={keys} />
      {!isOnDisk() && (
        <details>
          <summary>{t.oneFile}</summary>
          <OneFile keys={keys} />
        </details>
      )}
    </Dialog>
  );
}

function Snippets({ keys }: { keys: Partial<Link> }) {
  const { t } = useApp();
  const hasFigure = (keys.view === "search" || keys.view === "learn") && !keys.challenge;
  return (
    <details>
      <summary>{t.embed}</summary>
      <div class="stack">
        {hasFigure && <Copyable name={t.figureSnippet} text={frameSnippet(linkTo({ ...keys, figure: true }), 540)} />}
        {/* The element's script is a file of its own, which a page that is one file does not come with. */}
        {!copyOfPage && (
          <Copyable
            name={t.elementSnippet}
            text={elementSnippet(new URL("eight-puzzle.js", location.href).href, keys)}
          />
        )}
        <Copyable name={t.frameSnippet} text={frameSnippet(linkTo(keys), 720)} />
      </div>
    </details>
  );
}
