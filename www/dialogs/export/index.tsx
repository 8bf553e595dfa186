import "./export.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { saveFile } from "../../export/files";
import { type Figure, FORMATS, type Format, type Subject } from "../../export/formats";
import { printInstead } from "../../export/print";
import { Button, ErrorNote, Field, linkToScreen, Segments, useApp, useWork } from "../../ui";
import { Dialog } from "../../ui/dialog";
import { PrintFallback, SaveFallback } from "../save-fallback";

interface ExportDialogProps {
  /** What can be saved, with the picture in view first. They have different labels. */
  subjects: Subject[];
  /** For a search, the step to begin on. */
  step?: number;
  /** A word on something that is missing from the subjects. */
  remark?: string;
  onClose(): void;
}

export function ExportDialog({ subjects, step = 0, remark, onClose }: ExportDialogProps) {
  const { t } = useApp();
  const say = t.saving;
  const [label, setLabel] = useState(subjects[0].label);
  const subject = subjects.find((one) => one.label === label) ?? subjects[0];
  const { steps } = subject;
  const [count, setCount] = useState(String(Math.min(step, steps?.expansions ?? 0)));
  const countField = useRef<HTMLTextAreaElement>(null);

  const wanted = /^\d+$/.test(count) ? Number(count) : undefined;
  // Once all its expansions are done, a search is shown with its result.
  const chosenStep = steps && wanted !== undefined && wanted >= steps.expansions ? steps.last : wanted;
  const isTooLarge = steps && chosenStep !== undefined && chosenStep > steps.fits;
  const figure = useMemo(
    () => (steps && (chosenStep === undefined || isTooLarge) ? undefined : subject.at(chosenStep ?? 0)),
    [subject.label, subject.revision, chosenStep],
  );
  const fewer = steps ? Math.min(steps.fits, steps.expansions - 1) : 0;

  function takeFewer() {
    setCount(String(fewer));
    countField.current?.focus();
  }

  return (
    <Dialog title={t.export} class="export" onClose={onClose}>
      <div class="spread">
        {subjects.length > 1 && (
          <Segments
            name={say.what}
            labels={Object.fromEntries(subjects.map((one) => [one.label, one.label]))}
            value={subject.label}
            onChoose={setLabel}
          />
        )}
        {steps && (
          <Field
            label={say.expansions}
            inputRef={countField}
            type="number"
            min={0}
            max={steps.expansions}
            value={count}
            onType={setCount}
          >
            <span class="muted">{say.outOf(steps.expansions)}</span>
          </Field>
        )}
      </div>
      {remark && <p class="muted small">{remark}</p>}
      {steps && wanted === undefined && <ErrorNote message={say.badStep(steps.expansions)} />}
      {isTooLarge && (
        <>
          <ErrorNote message={say.tooLarge(steps.most)} />
          <Button class="primary" onClick={takeFewer}>
            {say.useFirst(fewer)}
          </Button>
        </>
      )}
      {figure && <FigureToSave key={`${subject.label} ${chosenStep}`} figure={figure} />}
    </Dialog>
  );
}

/** The buttons that save one figure, and its preview. */
function FigureToSave({ figure }: { figure: Figure }) {
  const { t, store } = useApp();
  const say = t.saving;
  /** What was last asked for. Each press is a new object, so that the same file can be saved twice. */
  const [request, setRequest] = useState<{ format: Format | "print" }>();
  const format = request?.format;
  const making = useWork(
    format &&
      format !== "print" &&
      (async (signal, onProgress: (progress: { done: number; all: number }) => void) => {
        const contents = await figure.formats[format]?.({
          signal,
          name: figure.name,
          onProgress: (done, all) => onProgress({ done, all }),
        });
        const file = contents && { name: figure.name + FORMATS[format], contents };
        if (file && !signal.aborted) saveFile(file.name, file.contents);
        return file;
      }),
    [request],
  );

  const preview = useRef<HTMLElement>(null);
  const drawing = useWork(async () => preview.current?.replaceChildren(figure.draw()), [figure]);
  useLayoutEffect(() => printInstead(() => [figure.draw()]), [figure]);

  const buttons = useRef<HTMLDivElement>(null);
  function cancel() {
    making.cancel();
    buttons.current?.querySelector("button")?.focus();
  }

  function print() {
    setRequest({ format: "print" });
    window.print();
  }

  const formats = (Object.keys(FORMATS) as Format[]).filter((one) => one in figure.formats);
  const hasLatex = formats.includes("tikz") || formats.includes("latex");
  const busy = making.status === "working" && say.working;
  const progress = busy ? making.progress : undefined;
  // The last part is one call of the encoder, which cannot say how far it has got.
  const isEncoding = progress?.done === progress?.all;
  const share = progress && !isEncoding ? progress.done / progress.all : undefined;
  return (
    <>
      {figure.warning && <p class="card warning small">{figure.warning}</p>}
      {hasLatex && t.language !== "en" && <p class="muted small">{say.latexIsEnglish}</p>}
      <div ref={buttons} class="buttons">
        {formats.map((one) => (
          <Button key={one} once blocked={busy} onClick={() => setRequest({ format: one })}>
            {say.formats[one]}
          </Button>
        ))}
        <Button blocked={busy} onClick={print}>
          {t.print}
        </Button>
      </div>
      {progress && (
        <div class="buttons">
          <progress key={isEncoding} class="grow" aria-label={say.working} value={share} />
          <span class="small">{isEncoding ? say.encoding : say.drawing(progress.done + 1, progress.all)}</span>
          <Button onClick={cancel}>{t.cancel}</Button>
        </div>
      )}
      <ErrorNote message={(making.status === "failed" || drawing.status === "failed") && say.failed} />
      {making.result && <SaveFallback {...making.result} />}
      {format === "print" && <PrintFallback link={linkToScreen(store.state)} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it */}
      <section ref={preview} class="preview framed small on-paper" tabIndex={0} aria-label={say.preview} />
    </>
  );
}
