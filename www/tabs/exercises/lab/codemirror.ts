// The editor. The build makes this a file of its own, which is fetched only when the lab is opened.

import { defaultKeymap, history, historyField, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Language } from "../../../sandbox/protocol";

const LANGUAGES = {
  python: [pythonLanguage, indentUnit.of("    ")],
  javascript: [javascriptLanguage, indentUnit.of("  ")],
};

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--start)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--right)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--goal)" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "600" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--page)", color: "var(--muted)", border: "none" },
  ".faulty": { background: "color-mix(in srgb, var(--wrong) 14%, transparent)", boxShadow: "inset 3px 0 var(--wrong)" },
});

/** If Chromium types over coloured text itself, it copies the colour into a style that the page's policy refuses. */
const TYPE_OVER_SELECTION = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || data === null || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

/** Someone who is passing through by Tab must not indent the code. Any other key, or a click, makes Tab indent. */
const PASS_THROUGH = EditorView.domEventObservers({
  focus({ relatedTarget }, view) {
    if (relatedTarget) view.setTabFocusMode(Number.MAX_SAFE_INTEGER);
  },
  click: (_event, view) => view.setTabFocusMode(false),
});

const KEPT_FIELDS = { history: historyField };

/** Each program's cursor and undo history, as they were when its editor was last closed. */
const closed = new Map<string, { doc: string }>();

interface Setup {
  name: string;
  language: Language;
  text: string;
  label: string;
  onType(text: string): void;
  onRun(): void;
}

/** The page's policy allows no style element, and only in a shadow root does CodeMirror do without one. */
export function createEditor(root: ShadowRoot, { name, language, text, label, onType, onRun }: Setup) {
  const faultyLine = new Compartment();
  function run() {
    onRun();
    return true;
  }
  const extensions = [
    LANGUAGES[language],
    THEME,
    PASS_THROUGH,
    TYPE_OVER_SELECTION,
    syntaxHighlighting(COLOURS),
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
    faultyLine.of([]),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const isOurs = transactions.some((transaction) => transaction.isUserEvent("replace"));
      if (docChanged && !isOurs) onType(state.doc.toString());
    }),
  ];
  const kept = closed.get(name);
  const state =
    kept?.doc === text
      ? EditorState.fromJSON(kept, { extensions }, KEPT_FIELDS)
      : EditorState.create({ doc: text, extensions });
  const view = new EditorView({ root, parent: root, state });
  const startOf = (line: number) => view.state.doc.line(Math.min(line, view.state.doc.lines)).from;

  return {
    /** Ctrl+Z undoes this, as it does any other change. */
    setText(insert: string) {
      const { doc } = view.state;
      if (insert !== doc.toString())
        view.dispatch({ changes: { from: 0, to: doc.length, insert }, userEvent: "replace" });
    },
    /** @param line It is 0 to mark none. */
    markLine(line: number) {
      const marks = line ? [Decoration.line({ class: "faulty" }).range(startOf(line))] : [];
      view.dispatch({ effects: faultyLine.reconfigure(EditorView.decorations.of(Decoration.set(marks))) });
    },
    goToLine(line: number) {
      view.dispatch({
        selection: { anchor: startOf(line) },
        effects: EditorView.scrollIntoView(startOf(line), { y: "center" }),
      });
      view.focus();
      view.setTabFocusMode(false);
    },
    destroy() {
      closed.set(name, view.state.toJSON(KEPT_FIELDS));
      view.destroy();
    },
  };
}
