// A program beside its figure, with the line that is running lit.

import "./listing.css";
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { CopyButton, Segments, useRoom } from "../../ui";
import type { Line, Program } from "./moments";
import { SOURCES } from "./programs";
import { useLesson } from "./words";

/** The reader's choice lasts from chapter to chapter. */
const language = signal("Python");

const languageOf = (file: string) => (file.endsWith(".py") ? "Python" : "C++");

/** Shows the lit line's function from its top if that fits, and then holds still so that its loop is seen to go round. */
function revealLitLine(list: HTMLElement) {
  const lit = list.querySelector<HTMLElement>("[aria-current]");
  if (!lit) return;
  const above = lit.offsetTop - list.scrollTop;
  const spare = list.clientHeight - lit.offsetHeight;
  if (above >= 0 && above <= spare) return;
  const unindented = [...list.querySelectorAll("li")].filter((item) => /^\S/.test(item.textContent));
  const top = unindented.findLast((item) => item.offsetTop <= lit.offsetTop)?.offsetTop ?? 0;
  list.scrollTop = lit.offsetTop - top < spare / 2 ? top : lit.offsetTop - spare / 2;
}

export function Listing({ program, line }: { program: Program; line: Line | undefined }) {
  const { t, say } = useLesson();
  const [list, room] = useRoom<HTMLOListElement>();
  const files = Object.keys(program);
  const file = files.find((name) => languageOf(name) === language.value) ?? files[0];
  const piece = line && program[file][line];
  useLayoutEffect(() => revealLitLine(list.current as HTMLElement), [file, piece, room]);

  function choose(chosen: string) {
    language.value = chosen;
  }

  const lines = SOURCES[file].trimEnd().split("\n");
  const labels = Object.fromEntries(files.map((name) => [languageOf(name), languageOf(name)]));
  return (
    <div class="listing stack framed">
      <div class="spread compact">
        <Segments name={say.language} labels={labels} value={languageOf(file)} onChoose={choose} />
        <CopyButton label={t.copy} text={SOURCES[file]} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol ref={list} class="source-lines grow" tabIndex={0} aria-label={say.program} lang="en">
        {lines.map((text, index) => (
          <li
            key={index}
            class={/^\s*(# |\/\/|"""|Try:)/.test(text) ? "muted" : undefined}
            aria-current={piece && text.includes(piece) ? "step" : undefined}
          >
            <span>{text.match(/^ */)}</span>
            {text.trimStart()}
          </li>
        ))}
      </ol>
    </div>
  );
}
