// A worksheet's pages, and its key's.

import "./paper.css";
import { type Position, play } from "#rules";
import type { Report } from "#solver";
import { captionOf, describeSearch } from "../../../export/caption";
import { listsKey, tablesAt } from "../../../export/lists";
import { treeAt, treeKey } from "../../../export/tree";
import { TreePicture } from "../../../export/tree-svg";
import type { Exam } from "../../../model/exam";
import { BoardFigure, Picture } from "../../../parts/board/picture";
import { shownValues } from "../../../trace/pseudocode";
import type { Replay } from "../../../trace/replay";
import { useApp } from "../../../ui";
import { Scroller, Table } from "../../../ui/table";
import { askedFrame } from "./boards";

interface Paper {
  exam: Exam;
  goal: Position;
  /** The link leads to the answers, so only the key has it. Without it, these are the students' pages. */
  link: string | undefined;
}

/** A puzzle's shortest solution, or the reason why none was found. */
export type KeyLine = Pick<Report, "moves" | "reason">;

function KeyAnswer({ line }: { line: KeyLine | undefined }) {
  const { t } = useApp();
  if (!line) return "…";
  if (line.moves === undefined) return line.reason ? t.stopped[line.reason] : t.unsolvable;
  return (
    <>
      <b>{t.moveCount(line.moves.length)}</b>
      <br />
      {line.moves}
    </>
  );
}

/** Boards to solve. */
export function Puzzles({ exam, goal, link, lines }: Paper & { lines: KeyLine[] | undefined }) {
  const { t } = useApp();
  return (
    <>
      <div class="brief buttons top">
        <div class="stack tight">
          <h3>{link ? t.answerKey : t.sheetTitle}</h3>
          <p>{link ? t.keyNote : t.sheetTask}</p>
          {!link && <p>{t.nameLine}</p>}
        </div>
        <BoardFigure position={goal} caption={t.goal} />
      </div>
      <ol class="puzzles">
        {exam.sheet.split("-").map((board, index) => (
          <li key={index}>
            <Picture position={play(board, "")} name={board} />
            <p class={link ? "answer" : "ruled"}>{link && <KeyAnswer line={lines?.[index]} />}</p>
          </li>
        ))}
      </ol>
      {link && <p class="paper-link muted">{`${t.paperLink} ${link}`}</p>}
    </>
  );
}

type VariantProps = Paper & { replay: Replay; number: number };

/** The tree and the table that answer a variant. */
function Worked({ exam, replay, number }: VariantProps) {
  const { t } = useApp();
  const frame = askedFrame(replay, exam.expansions);
  const tree = treeAt(t, replay, frame);
  const [steps, boards] = tablesAt(t, replay, frame);
  // The table of a two-sided search needs the whole width of the page.
  const isBesideTable = tree.height > 1.7 * tree.width && replay.sides.length === 1;
  return (
    <div class="worked" data-beside={isBesideTable || undefined}>
      <TreePicture tree={tree} ink="currentColor" />
      <Scroller name={t.variant(number)}>
        <Table {...steps} />
        {/* In a search of rounds, the tree shows only the last round's boards. */}
        {replay.profile.frontier === "rounds" && <Table {...boards} />}
        <p class="muted small">{`${treeKey(t, replay, tree)[0].text} ${listsKey(t, replay)[0].text}`}</p>
      </Scroller>
    </div>
  );
}

/** The table that a student fills in. */
function Blank({ exam, replay, number }: VariantProps) {
  const { t } = useApp();
  const [steps] = tablesAt(t, replay, replay.frame(0));
  const rows = Array.from({ length: exam.expansions + 1 }, (_, step) =>
    steps.head.map((_, column) => (column ? "" : String(step))),
  );
  return (
    <div class="unanswered">
      <Scroller name={t.variant(number)}>
        <Table {...steps} rows={rows} />
      </Scroller>
    </div>
  );
}

/** One variant of a question on a search. */
export function Variant(props: VariantProps) {
  const { t } = useApp();
  const { exam, goal, link, replay, number } = props;
  const { plan, result, parent } = replay.trace;
  const title = <h3>{link ? `${t.answerKey}: ${t.variant(number)}` : t.variant(number)}</h3>;
  // Only a link that was written by hand can ask about a search that has no tree.
  if (parent.length === 0)
    return (
      <article class="variant">
        {title}
        <p>{result.status === "unsolvable" ? t.unsolvable : t.quickHasNoTree}</p>
      </article>
    );

  const isLists = exam.question === "lists";
  const advice = isLists ? listsKey(t, replay)[0].text : plan.profile.frontier === "rounds" && t.lastRoundOnly;
  return (
    <article class="variant">
      {title}
      <div class="stack">
        <div class="brief buttons top">
          <div class="stack tight">
            <p>{link ? captionOf(t, replay, askedFrame(replay, exam.expansions), "").status : t.nameLine}</p>
            {!link && (
              <p>
                <b>{t.searchTask[isLists ? "lists" : "tree"](exam.expansions)}</b>{" "}
                {t.writeValues(shownValues(plan.profile).join(", "))} {advice}
              </p>
            )}
            <p>{`${describeSearch(t, plan, result.heuristic)} ${t.blankMoves}`}</p>
          </div>
          <BoardFigure position={replay.start} caption={t.start} />
          <BoardFigure position={goal} caption={t.goal} />
        </div>
        {link && <p class="paper-link muted">{`${t.paperLink} ${link}`}</p>}
        {link ? <Worked {...props} /> : isLists && <Blank {...props} />}
      </div>
    </article>
  );
}
