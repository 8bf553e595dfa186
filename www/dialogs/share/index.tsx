import "./share.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { copyOfPage } from "#host";
import type { Link } from "../../model/link";
import { Checkbox, isOnDisk, linkTo, useApp } from "../../ui";
import { Copyable } from "../../ui/copyable";
import { Dialog } from "../../ui/dialog";
import { OneFile } from "./one-file";
import { QrCode } from "./qr";
import { type Copied, copyLink, NameField, Sender } from "./send";
import { elementSnippet, frameSnippet, keysToShare, type ShareKind, toSend } from "./shared";

export interface ShareProps {
  opensOn: ShareKind;
  /** What came of copying the link during the click, if that was tried. */
  firstCopy?: Copied;
  onClose(): void;
}

export function ShareDialog({ opensOn, firstCopy, onClose }: ShareProps) {
  const { t, store, player } = useApp();
  // The dialog keeps to what was on screen when it opened, since that is the link that was copied.
  const [state] = useState(() => ({ ...store.state }));
  const [kind, setKind] = useState<ShareKind>(opensOn);
  const [copied, setCopied] = useState(firstCopy);
  const allKeys = keysToShare(state);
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
    if (!isOnDisk()) setCopied(await copyLink(linkTo(allKeys[chosen])));
  }

  // By now Safari no longer allows copying. Nobody has asked for it yet, so a refusal is not worth a message.
  useLayoutEffect(() => {
    if (!firstCopy && !isOnDisk()) copyLink(link).then((copy) => copy.wasAllowed && setCopied(copy));
  }, []);

  const message = kind === "challenge" ? toSend(t, kind, state.game, state.lang).text : undefined;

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
      {keys.rival && kind === "challenge" && (
        <>
          <NameField />
          <p class="message">{message}</p>
        </>
      )}
      <Sender keys={keys} text={message} copied={copied} onCopy={setCopied} />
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
