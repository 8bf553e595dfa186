// A class's marks as a table, beside the report on the file that is chosen.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Row } from "../../../model/lab/class";
import { lastTrial, type Marks, type Task, verdictOf } from "../../../model/lab/marking";
import { Button, ErrorNote, useApp } from "../../../ui";
import { Scroller, Table } from "../../../ui/table";
import { classes, clearClass, isClassShown, resume, saveMarks, summaryOf } from "./classes";
import { FilesButton } from "./files-button";
import { Report } from "./report";
import { explainFault } from "./wording";

function FileReport({ name, marks }: { name: string; marks: Marks }) {
  const { t } = useApp();
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.firstElementChild?.scrollIntoView({ block: "start" }), [marks]);
  return (
    <section ref={box} class="card stack results" aria-label={t.lab.results}>
      <b class="file-name">{name}</b>
      <Report submission={marks.submission} marks={marks} verdict={verdictOf(lastTrial(marks))} />
      <details class="printed small">
        <summary>{t.lab.class.code}</summary>
        <Scroller name={t.lab.class.code}>
          <pre>{marks.submission.code}</pre>
        </Scroller>
      </details>
    </section>
  );
}

interface ClassProps {
  task: Task;
  onFiles(files: File[]): void;
}

interface ClassViewProps extends ClassProps {
  error: ComponentChildren;
  status: ComponentChildren;
  /** What is shown while no class is. */
  children: ComponentChildren;
}

function hideClass() {
  isClassShown.value = false;
}

export function ClassView({ task, onFiles, error, status, children }: ClassViewProps) {
  const { t } = useApp();
  const words = t.lab.class;
  const marking = classes.value[task];
  const [chosen, setChosen] = useState<Row>();
  if (!marking || !isClassShown.value) return <>{children}</>;
  const files = marking.files.value;
  const rows = marking.rows.value;
  const isRunning = marking.isRunning.value;
  const summaries = rows.map((row) => summaryOf(t, row));
  const shown = rows.find((row) => row === chosen);

  const cells = rows.map((row, index) => {
    const { verdict, fault, cause } = summaries[index];
    const name = <span class="file-name">{row.name}</span>;
    return [
      typeof row.outcome === "string" ? (
        name
      ) : (
        <Button key={0} aria-pressed={row === shown} onClick={() => setChosen(row)}>
          {name}
        </Button>
      ),
      <b key={1} class={`verdict-${verdict}`}>
        {words.verdicts[verdict]}
      </b>,
      // The first sentence of a cause names it, and the rest is advice for the student.
      cause ? `${fault} ${t.lab.likelyCause} ${cause.split(/(?<=\. |。)/)[0]}` : fault,
    ];
  });
  return (
    <>
      <section class="card stack class-marks" aria-label={words.title(t.lab.tasks[task])} tabIndex={-1}>
        <h2>{words.title(t.lab.tasks[task])}</h2>
        <p class="buttons" role="status">
          {isRunning && <progress aria-label={words.mark} max={files.length} value={rows.length} />}
          {words.progress(
            rows.length,
            files.length,
            summaries.filter(({ verdict }) => verdict === "ok").length,
            marking.goal,
          )}
        </p>
        <div class="buttons compact">
          {rows.length < files.length && (
            <Button once onClick={() => (isRunning ? marking.cancel() : resume(marking))}>
              {isRunning ? t.cancel : words.resume}
            </Button>
          )}
          <Button class="primary" blocked={rows.length === 0 && words.noRows} onClick={() => saveMarks(t, marking)}>
            {words.save}
          </Button>
          <FilesButton id="class-files" label={words.add} onOpen={onFiles} />
          <Button class="quiet" onClick={() => clearClass(t, marking)}>
            {words.clear}
          </Button>
          <Button class="quiet" onClick={hideClass}>
            {words.back}
          </Button>
        </div>
        {error}
        <ErrorNote message={marking.fault.value !== undefined && explainFault(t, marking.fault.value)} />
        {rows.length > 0 && <Table head={words.head} rows={cells} />}
      </section>
      <div class="stack file-report">
        {status}
        {shown && typeof shown.outcome !== "string" ? (
          <FileReport name={shown.name} marks={shown.outcome} />
        ) : (
          <p class="card muted">{words.choose}</p>
        )}
      </div>
    </>
  );
}

/** It asks for a class's files, or goes back to the marks if this task has some. */
export function ClassButton({ task, onFiles }: ClassProps) {
  const { t } = useApp();
  function showClass() {
    isClassShown.value = true;
  }
  return (
    <div class="compact">
      {classes.value[task] ? (
        <Button onClick={showClass}>{t.lab.class.show}</Button>
      ) : (
        <FilesButton id="class-files" label={t.lab.class.mark} onOpen={onFiles} />
      )}
    </div>
  );
}
