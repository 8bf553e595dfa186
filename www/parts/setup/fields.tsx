import "./fields.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { problemAt } from "../../model/problems";
import { Button, ErrorNote, Field, FileButton, Select, useFirstScreen } from "../../ui";
import { TextField } from "./text-field";

const COMMON_SIZES = ["2x2", "2x3", "3x3", "3x4", "4x4", "5x5", "6x6", "8x8", "10x10", "16x16"];

export const sizeName = (size: string) => size.replace("x", " × ");

const SIZE_NAMES = Object.fromEntries(COMMON_SIZES.map((size) => [size, sizeName(size)]));

interface PuzzleFieldsProps {
  /** It is called once Enter or a paste in the Board field has loaded a puzzle. */
  onEntered?(): void;
  /** More controls for "More options". */
  children?: ComponentChildren;
}

/** The board and the goal as text, the size, and the options that few people need. */
export function PuzzleFields({ onEntered, children }: PuzzleFieldsProps) {
  const { t, store, player, intake } = useFirstScreen();
  const { size } = player.position;
  return (
    <section class="fields stack tight" aria-label={t.setUp}>
      <TextField field="board" onEntered={onEntered} />
      <TextField field="goal">
        <Select
          label={t.preset}
          isBare
          options={t.presets}
          value={intake.fault("goal") ? "" : player.goal}
          otherLabel={t.custom}
          onChoose={(name) => intake.choosePreset(name)}
        />
      </TextField>
      <Select
        label={t.size}
        options={SIZE_NAMES}
        value={size}
        otherLabel={sizeName(size)}
        onChoose={(chosen) => intake.shuffle("size", chosen)}
      />
      <ErrorNote message={problemAt(t, store.state, "size")} />
      {store.state.listing && <Button onClick={() => store.set({ isListOpen: true })}>{t.backToList}</Button>}
      <MoreOptions>{children}</MoreOptions>
    </section>
  );
}

function MoreOptions({ children }: { children: ComponentChildren }) {
  const { t, store, intake } = useFirstScreen();
  const details = useRef<HTMLDetailsElement>(null);
  const distanceError = problemAt(t, store.state, "distance");
  const isDistanceWrong = Boolean(problemAt(t, store.state, "shuffle") || problemAt(t, store.state, "size"));

  // A distance that is in force, or in the way, must be seen.
  useLayoutEffect(() => {
    if (details.current && intake.distance.peek()) details.current.open = true;
  }, [isDistanceWrong]);

  function typeDistance(text: string) {
    intake.distance.value = text;
    store.set({ problem: null });
  }

  return (
    <details ref={details}>
      <summary>{t.moreOptions}</summary>
      <div class="stack">
        <Field
          label={t.shuffleDistance}
          inputmode="numeric"
          placeholder={t.anyDistance}
          aria-invalid={isDistanceWrong || Boolean(distanceError) || undefined}
          value={intake.distance.value}
          error={distanceError}
          onType={typeDistance}
          onEnter={() => intake.shuffle("distance")}
        />
        {children}
        <FileButton label={t.openFile} onOpen={(file) => intake.open(file, "file")} />
        <ErrorNote message={problemAt(t, store.state, "file")} />
      </div>
    </details>
  );
}
