// The first step: a size to tap in, or an image to read.

import { useState } from "preact/hooks";
import { Button, FileButton, useApp, useMedia } from "../../ui";
import { OtherSize, type Size, UsualSizes } from "./sizes";

/** The keys of a larger board would be too many for a phone. It can still be typed in the Board field. */
const LONGEST_SIDE = 10;

interface StartProps {
  onSize(size: Size): void;
  onPhoto(file: File): void;
  onOwnPicture(file: File): void;
  /** It is given if an earlier draft is waiting. */
  onResume?(): void;
}

export function StartScreen({ onSize, onPhoto, onOwnPicture, onResume }: StartProps) {
  const { t } = useApp();
  const isHandheld = useMedia("(pointer: coarse)");
  const [size, setSize] = useState({ rows: 3, columns: 4 });
  return (
    <div class="entry-start stack">
      {onResume && (
        <Button class="primary" onClick={onResume}>
          {t.entry.resume}
        </Button>
      )}
      <section class="stack tight">
        <h3>{t.entry.tapItIn}</h3>
        <p class="muted">{t.entry.chooseSize}</p>
        <UsualSizes onChoose={onSize} />
        <OtherSize size={size} longest={LONGEST_SIDE} onChoose={setSize}>
          <Button onClick={() => onSize(size)}>{t.entry.begin}</Button>
        </OtherSize>
      </section>
      <section class="stack tight">
        <h3>{t.entry.fromPhoto}</h3>
        <p class="muted">{t.entry.photoHelp}</p>
        <div class="photo-buttons row">
          {isHandheld && (
            <FileButton accept="image/*" capture="environment" label={t.entry.takePhoto} onOpen={onPhoto} />
          )}
          <FileButton id="photo" accept="image/*" label={t.entry.chooseImage} onOpen={onPhoto} />
        </div>
        <p class="small muted with-keyboard">{t.entry.dropHelp}</p>
      </section>
      <section class="stack tight">
        <h3>{t.entry.noPuzzle}</h3>
        <FileButton id="own-picture" accept="image/*" label={t.entry.playWithPicture} onOpen={onOwnPicture} />
      </section>
    </div>
  );
}
