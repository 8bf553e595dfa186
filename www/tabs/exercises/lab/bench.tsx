// One task in one language: the brief and the code at one side, and what came of running it at the other.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { play, preset } from "#rules";
import { saveFile } from "../../../export/files";
import type { Words } from "../../../locales";
import type { Code } from "../../../model/lab/code";
import { LARGEST_PROGRAM, readProgram } from "../../../model/lab/files";
import { lastTrial, type Marks, type Submission, type Task } from "../../../model/lab/marking";
import type { Player } from "../../../model/player";
import { tabledGoal } from "../../../model/tabled-goal";
import { labFiles } from "../../../sandbox/downloads";
import type { Language } from "../../../sandbox/protocol";
import { Button, ErrorNote, useApp } from "../../../ui";
import { useMarking } from "../marking";
import { Question } from "../question";
import { ClassButton, ClassView } from "./class-view";
import { classes, isClassShown, markClass } from "./classes";
import { Editor, type EditorHandle } from "./editor";
import { Facts } from "./facts";
import { FilesButton } from "./files-button";
import { codeFor, runProgram } from "./programs";
import { PythonStatus } from "./python-status";
import { Results } from "./results";
import { WithCode } from "./with-code";

/** The last file that was opened. It is named for as long as its text is unchanged. */
const lastOpened = signal<{ code: Code; text: string; name: string } | undefined>(undefined);

/** The lab's boards are 3x3, except that a heuristic in JavaScript is told its board's shape. */
function puzzleFor(player: Player, task: Task, language: Language) {
  const { goal } = player.survey;
  const usual =
    task === "heuristic" && language === "javascript" ? tabledGoal(player) : play(preset("last", "3x3"), "");
  const fits = goal.size === usual.size;
  const hasOwn = fits && task !== "heuristic" && !player.survey.repair;
  return { goal: (fits ? goal : usual).text, own: hasOwn ? player.puzzle.board : undefined, fits };
}

function Replacement({ code }: { code: Code }) {
  const { t } = useApp();
  const opened = lastOpened.value;
  return (
    <div class="buttons small compact" role="status">
      {opened?.code === code && opened.text === code.text && <span>{t.lab.opened(opened.name)}</span>}
      {code.earlier !== null && (
        <Button once onClick={() => code.bringBack()}>
          {t.lab.bringBack}
        </Button>
      )}
    </div>
  );
}

export function Bench({ task, language }: { task: Task; language: Language }) {
  const { t, store, player } = useApp();
  const code = codeFor(task, language);
  const editor = useRef<EditorHandle>(null);
  const [fileError, setFileError] = useState<{ say(t: Words): string }>();
  const { goal, own, fits } = puzzleFor(player, task, language);
  const submission: Submission = { task, language, code: code.text, goal, own };

  // A student's code runs only when it is asked to, and never again merely because this view has been reopened.
  const handedIn = useRef(signal<unknown[] | undefined>(undefined)).current;
  const run = useMarking<Marks, Marks>(
    handedIn,
    () => [code.text, JSON.stringify(puzzleFor(player, task, language))],
    (signal, onProgress) => runProgram(submission, signal, onProgress),
  );
  const isRunning = run.status === "working";
  // Undoing an edit must not start the last run again.
  useLayoutEffect(() => {
    if (run.status === "idle") handedIn.value = undefined;
  }, [run.status]);

  function start() {
    setFileError(undefined);
    run.handIn();
  }

  function startClass(files: File[]) {
    if (isRunning) run.cancel();
    const refusal = markClass(task, puzzleFor(player, task, "python").goal, files);
    setFileError(refusal && { say: refusal });
  }

  async function open(files: File[]) {
    if (files.length > 1 || (isClassShown.value && classes.value[task])) return startClass(files);
    const [file] = files;
    const program = await readProgram(file);
    const refusal = typeof program === "string" ? program : program.language === "python" && !labFiles && "python";
    setFileError(
      refusal ? { say: (t) => `${file.name}: ${t.lab.refusals[refusal](LARGEST_PROGRAM / 1000)}` } : undefined,
    );
    if (refusal || typeof program === "string") return;
    lastOpened.value = { code: codeFor(task, program.language), text: program.code, name: file.name };
    lastOpened.value.code.replace(program.code);
    if (program.language !== language) store.set({ writtenIn: program.language }, true);
  }

  /** The page would take a dropped file as puzzles, and the editor would insert its text, so this goes first. */
  function takeDrop(event: DragEvent) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    open([...event.dataTransfer.files]);
  }
  useLayoutEffect(() => {
    addEventListener("drop", takeDrop, true);
    return () => removeEventListener("drop", takeDrop, true);
  });

  const error = <ErrorNote message={fileError?.say(t)} />;
  const python = language === "python" && <PythonStatus />;
  return (
    <div class="bench" tabIndex={-1}>
      <ClassView task={task} error={error} status={python} onFiles={startClass}>
        <section class="card stack tight writing" aria-label={t.lab.tasks[task]} tabIndex={-1}>
          <h2 class="unseen">{t.lab.tasks[task]}</h2>
          <p>
            <WithCode text={t.lab.briefs[task]} />
          </p>
          {!labFiles && <p class="muted small">{t.lab.noRoom}</p>}
          <div class="buttons compact">
            <Button class="primary run-button" once onClick={isRunning ? run.cancel : start}>
              {isRunning ? t.lab.stop : t.lab.run}
            </Button>
            <FilesButton id="program-file" label={t.lab.open} onOpen={open} />
            <Button onClick={() => saveFile(code.name, new Blob([code.text], { type: "text/plain" }))}>
              {t.lab.save}
            </Button>
            <Button
              class="quiet"
              blocked={code.text === code.starter && t.lab.isStarter}
              onClick={() => code.replace(code.starter)}
            >
              {t.lab.restart}
            </Button>
          </div>
          {error}
          <Replacement code={code} />
          <Editor
            code={code}
            language={language}
            faultyLine={(run.result && lastTrial(run.result).failure?.line) ?? 0}
            handle={editor}
            onRun={start}
          />
        </section>
        <div class="stack">
          {python}
          <Results
            name={code.name}
            submission={submission}
            run={run}
            onLine={labFiles ? (line) => editor.current?.goToLine(line) : undefined}
          />
          <div class="lab-foot spread top">
            <Question onlyGoal={task === "heuristic"} />
            <p class="muted small grow">
              {t.lab.puzzleNotes[!fits ? "otherSize" : task === "heuristic" ? "goal" : own ? "own" : "unsolvable"]}
            </p>
            <ClassButton task={task} onFiles={startClass} />
          </div>
          <Facts task={task} language={language} goal={goal} />
        </div>
      </ClassView>
    </div>
  );
}
