// Sending a link: by the system's sheet, by the clipboard, or from a disk as a saved copy.

import "./share.css";
import { useState } from "preact/hooks";
import { setName, typedName } from "../../model/contest";
import type { Link } from "../../model/link";
import { LONGEST_NAME } from "../../model/name";
import { pictureFor } from "../../model/pictures";
import { Button, copyText, Field, isOnDisk, linkTo, useApp } from "../../ui";
import { Selectable } from "../../ui/copyable";
import { Dialog } from "../../ui/dialog";
import { OneFile } from "./one-file";
import { toSend } from "./shared";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** A link that was put on the clipboard, or that the browser would not put there. */
export interface Copied {
  link: string;
  wasAllowed: boolean;
}

export const copyLink = async (link: string): Promise<Copied> => ({ link, wasAllowed: await copyText(link) });

/** @returns Whether the system's sheet was shown. It counts as shown if the reader closes it, or if it is open already. */
export async function openSheet(shared: ShareData) {
  try {
    await navigator.share({ title: "Eight", ...shared });
    return true;
  } catch (refusal) {
    return ["AbortError", "InvalidStateError"].includes((refusal as Error).name);
  }
}

export function NameField({ onEnter }: { onEnter?(): void }) {
  const { t } = useApp();
  return (
    <div class="name-field">
      <Field
        label={t.friends.yourName}
        placeholder={t.friends.optional}
        maxLength={LONGEST_NAME}
        autocomplete="given-name"
        autocapitalize="words"
        value={typedName.value}
        onType={setName}
        onEnter={onEnter}
      />
    </div>
  );
}

interface SenderProps {
  keys: Partial<Link>;
  /** What the system's sheet sends with the link. */
  text?: string;
  copied?: Copied;
  onCopy(copied: Copied): void;
}

/** The link, the buttons that send it, and what the sender should know. */
export function Sender({ keys, text, copied, onCopy }: SenderProps) {
  const { t, player } = useApp();
  const link = linkTo(keys);
  const hasSheet = "share" in navigator && !isOnDisk();
  return (
    <>
      {isOnDisk() && <OneFile keys={keys} />}
      <Selectable name={t.link} text={link} rows={2} />
      <div class="buttons">
        {hasSheet && (
          <Button class="primary" onClick={() => openSheet({ text, url: link })}>
            {t.send}
          </Button>
        )}
        <Button
          class={isOnDisk() || hasSheet ? "" : "primary"}
          aria-label={`${t.copy}: ${t.link}`}
          onClick={async () => onCopy(await copyLink(link))}
        >
          {t.copy}
        </Button>
        <p class="small" role="status">
          {copied?.link === link && (copied.wasAllowed ? t.linkCopied : t.copyRefused(""))}
        </p>
      </div>
      {pictureFor(player.puzzle) && <p class="muted small">{t.pictureStays}</p>}
      {LOOPBACK.test(location.hostname) && <p class="card warning small">{t.loopback}</p>}
    </>
  );
}

/** "Challenge a friend". A reply uses it too, where the browser offers no quicker way. */
export function SendDialog({ kind, onClose }: { kind: "challenge" | "reply"; onClose(): void }) {
  const { t, store, player } = useApp();
  const [copied, setCopied] = useState<Copied>();
  const { keys, text } = toSend(t, kind, player.game, store.state.lang);
  return (
    <Dialog title={kind === "reply" ? t.friends.sendBack : t.friends.challenge} onClose={onClose}>
      {isOnDisk() && <p class="card warning small">{t.onDisk}</p>}
      <NameField />
      <p class="message">{text}</p>
      {kind === "challenge" && <p class="muted small">{t.friends.staysHidden}</p>}
      <Sender keys={keys} text={text} copied={copied} onCopy={setCopied} />
    </Dialog>
  );
}
