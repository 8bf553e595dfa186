// Check a search: the boards that a student's own program expanded.

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { explain } from "../../locales";
import { keptSignal } from "../../model/kept";
import { checkSize, textOf } from "../../model/text-file";
import { Choices, useLinkedChoices } from "../../parts/rules/choices";
import { ask } from "../../solver/client";
import { profileOf, searchFor } from "../../trace/algorithms";
import { Button, Checkbox, Field, FileButton, useApp } from "../../ui";
import { useMarking } from "./marking";
import { TraceVerdict } from "./trace-verdict";

/** Chromium takes a minute to select 30,000 lines of a text box, so a longer list is held outside it. */
const MOST_SHOWN_LINES = 1500;

const linesOf = (text: string) => text.trim().split("\n").length;

const printed = keptSignal("eight-printed", "");
const isStrict = signal(false);
const handedIn = signal<unknown[] | undefined>(undefined);

export function CheckSearch() {
  const { t, store, player } = useApp();
  const linked = useLinkedChoices();
  const [fileFault, setFileFault] = useState<unknown>();
  const { board } = player.puzzle;
  const list = printed.value;
  const lines = useMemo(() => linesOf(list), [list]);

  const { markable, rules, ties } = profileOf(linked.choices.algorithm);
  useLayoutEffect(() => {
    if (!markable) linked.onChange({ algorithm: "astar" });
  }, [markable]);

  async function mark(signal: AbortSignal) {
    if (!list.trim()) return undefined;
    checkSize(new Blob([list]));
    const options = searchFor(linked.choices, player.goal);
    options.ties = isStrict.value && rules.includes("ties") ? (options.ties ?? ties) : undefined;
    return ask("checkTrace", { board, list, options, isOrdered: isStrict.value }, signal);
  }
  const { status, result, fault, handIn } = useMarking(
    handedIn,
    () => [player.puzzle.board, JSON.stringify(searchFor(store.state, player.goal)), isStrict.value, printed.value],
    mark,
  );
  const problem = fileFault ?? fault;
  const error = problem ? explain(t, problem) : status === "done" && !result && t.trace.empty;

  function take(text: string) {
    printed.value = text;
    setFileFault(undefined);
  }

  function check() {
    setFileFault(undefined);
    handIn();
  }

  async function open(file: File) {
    try {
      take(await textOf(file));
      handIn();
    } catch (problem) {
      handedIn.value = undefined;
      setFileFault(problem);
    }
  }

  function takeLongPaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (linesOf(text) <= MOST_SHOWN_LINES) return;
    event.preventDefault();
    take(text);
  }

  /** Anywhere else on the page, a dropped file is taken as puzzles. */
  function takeDrop(event: DragEvent) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    open(event.dataTransfer.files[0]);
  }

  function setStrict(checked: boolean) {
    isStrict.value = checked;
  }

  return (
    <section class="card stack" aria-label={t.trace.title} onDrop={takeDrop}>
      <h2>{t.trace.title}</h2>
      <p class="muted">{t.trace.task(board, player.survey.goal.text)}</p>
      <Choices {...linked} isOffered={(profile) => profile.markable} />
      <Field
        label={t.trace.list}
        rows={5}
        wrap="off"
        placeholder={`${board}\n…`}
        value={lines > MOST_SHOWN_LINES ? "" : list}
        error={error}
        onType={take}
        onPaste={takeLongPaste}
      />
      <p role="status">{lines > MOST_SHOWN_LINES && t.trace.held(lines)}</p>
      <Checkbox label={t.trace.isStrict} checked={isStrict.value} onChange={setStrict} />
      <div class="buttons">
        <Button class="primary" onClick={check}>
          {t.check}
        </Button>
        <FileButton label={t.openFile} onOpen={open} />
      </div>
      <div role="status">
        {status === "working" && <p class="belated">{t.checking}</p>}
        {result && <TraceVerdict mark={result} />}
      </div>
    </section>
  );
}
