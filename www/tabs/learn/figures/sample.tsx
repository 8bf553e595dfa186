// Boards as the judge gives them to a program, and what the program must print for each.

import "./sample.css";
import type { Position } from "#rules";
import { Picture } from "../../../parts/board/picture";
import { useLesson } from "../words";

export function Sample({ cases }: { cases: { board: Position; output: string }[] }) {
  const { words } = useLesson();
  return (
    <div class="sample">
      {cases.map(({ board, output }) => (
        <div key={board.text} class="row">
          <Picture position={board} />
          <dl>
            <dt>{words.input}</dt>
            <dd>{board.cells.map((tile) => tile || "x").join(" ")}</dd>
            <dt>{words.output}</dt>
            <dd>{output}</dd>
          </dl>
        </div>
      ))}
    </div>
  );
}
