// The box for a student's code, with a warning whenever that code is not being saved.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Code } from "../../../model/lab/code";
import { addressOf, download, labFiles } from "../../../sandbox/downloads";
import type { Language } from "../../../sandbox/protocol";
import { Button, Field, useApp, useWork } from "../../../ui";

type CodeMirror = typeof import("./codemirror");

export type EditorHandle = ReturnType<CodeMirror["createEditor"]>;

interface EditorProps {
  code: Code;
  language: Language;
  /** The line at which the program failed, or 0. */
  faultyLine: number;
  /** It is given the editor, for as long as there is one. */
  handle: RefObject<EditorHandle | null>;
  onRun(): void;
}

let codeMirror: CodeMirror | undefined;

async function loadCodeMirror() {
  if (!labFiles) return;
  // Once the file is kept, the service worker can give it to this import with no network.
  await download(labFiles.editor, () => {});
  codeMirror = await import(addressOf(labFiles.editor));
}

function RichEditor({ createEditor, code, language, faultyLine, handle, onRun }: EditorProps & CodeMirror) {
  const { t } = useApp();
  const host = useRef<HTMLDivElement>(null);
  const latestRun = useRef(onRun);
  latestRun.current = onRun;
  const { text } = code;
  const label = t.lab.yourCode(t.lab.languages[language]);

  useLayoutEffect(() => {
    const box = host.current as HTMLDivElement;
    const root = box.shadowRoot ?? box.attachShadow({ mode: "open" });
    const onType = (typed: string) => code.type(typed);
    const editor = createEditor(root, {
      name: code.name,
      language,
      text,
      label,
      onType,
      onRun: () => latestRun.current(),
    });
    handle.current = editor;
    return () => editor.destroy();
  }, [code, label]);
  useLayoutEffect(() => handle.current?.setText(text), [text]);
  useLayoutEffect(() => handle.current?.markLine(faultyLine), [faultyLine, label]);

  // Anywhere else on the page, pasted text is taken as a puzzle.
  return <div ref={host} class="code-box" onPaste={(event) => event.stopPropagation()} />;
}

export function Editor(props: EditorProps) {
  const { t } = useApp();
  const { code, language } = props;
  const { status } = useWork(labFiles !== null && !codeMirror && loadCodeMirror, []);

  function box() {
    if (codeMirror) return <RichEditor {...props} {...codeMirror} />;
    if (status === "working")
      return (
        <div class="code-box row centred">
          <progress class="belated" aria-label={t.lab.fetchingEditor} />
          <span class="belated">{t.lab.fetchingEditor}</span>
        </div>
      );
    // In eight.html, or if the editor could not be downloaded, a plain box will do.
    const label = t.lab.yourCode(t.lab.languages[language]);
    return (
      <Field label={label} class="source" rows={16} wrap="off" value={code.text} onType={(text) => code.type(text)} />
    );
  }

  return (
    <>
      <div class="buttons" role="status">
        {code.trouble && <p class="wrong">{t.lab.notSaved[code.trouble]}</p>}
        {code.trouble === "conflict" && (
          <>
            <Button onClick={() => code.keepOwn()}>{t.lab.keepMyCode}</Button>
            <Button onClick={() => code.takeOther()}>{t.lab.takeOtherCode}</Button>
          </>
        )}
      </div>
      {box()}
      {codeMirror && <p class="muted small keys-hint">{t.lab.keys}</p>}
    </>
  );
}
