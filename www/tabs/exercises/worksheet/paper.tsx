// An exam's pages as they are shown and printed.

import "./paper.css";
import { TreePicture } from "../../../export/tree-svg";
import { BoardFigure, Picture } from "../../../parts/board/picture";
import { useApp } from "../../../ui";
import { Scroller, Table } from "../../../ui/table";
import type { Item, Page, Puzzle, Worked } from "./pages";

function Brief({ page, hasTitle }: { page: Page; hasTitle?: boolean }) {
  return (
    <div class="brief buttons top">
      <div class="stack tight">
        {hasTitle && <h3>{page.title}</h3>}
        {page.brief.map(({ task, text }) => (
          <p key={text}>
            {task && <b>{task}</b>} {text}
          </p>
        ))}
      </div>
      {page.figures.map((figure) => (
        <BoardFigure key={figure.caption} {...figure} />
      ))}
    </div>
  );
}

function PuzzleAnswer({ answer }: Pick<Puzzle, "answer">) {
  if (!answer) return <p class="ruled" />;
  if (answer.moves === undefined) return <p class="answer">{answer.summary}</p>;
  return (
    <p class="answer">
      <b>{answer.summary}</b>
      <br />
      {answer.moves}
    </p>
  );
}

/** One board of a variant, with room for the student's answers, or with the key's. */
function BoardItem({ position, prompts, solution }: Item) {
  return (
    <li>
      <Picture position={position} />
      <div class="stack tight">
        <p class="prompts buttons">
          {prompts.map((prompt, index) => (
            <span key={prompt}>
              {prompt} {solution ? <b>{solution.answers[index]}</b> : <span class="gap" />}
            </span>
          ))}
        </p>
        {solution && (
          <>
            <Scroller name={position.text}>
              {solution.tables.map((table, index) => (
                <Table key={index} {...table} />
              ))}
            </Scroller>
            <p class="small">{solution.reasons.join(" ")}</p>
          </>
        )}
      </div>
    </li>
  );
}

function WorkedSearch({ name, tree, tables, note, isTwoSided }: Worked & { name: string }) {
  // The table of a two-sided search needs the whole width of the page.
  const isBesideTable = tree.height > 1.7 * tree.width && !isTwoSided;
  return (
    <div class="worked" data-beside={isBesideTable || undefined}>
      <TreePicture tree={tree} ink="currentColor" />
      <Scroller name={name}>
        {tables.map((table, index) => (
          <Table key={index} {...table} />
        ))}
        <p class="muted small">{note}</p>
      </Scroller>
    </div>
  );
}

/** @param props.link It leads to the answers, so only the key has it. */
export function Paper({ page, link }: { page: Page; link: string | undefined }) {
  const { t } = useApp();
  const { title, puzzles, items, worked, blank } = page;
  const linkLine = link && <p class="paper-link muted">{`${t.paperLink} ${link}`}</p>;
  if (puzzles)
    return (
      <>
        <Brief page={page} hasTitle />
        <ol class="puzzles">
          {puzzles.map(({ position, answer }, index) => (
            <li key={index}>
              <Picture position={position} name={position.text} />
              <PuzzleAnswer answer={answer} />
            </li>
          ))}
        </ol>
        {linkLine}
      </>
    );
  return (
    <article class="variant">
      <h3>{title}</h3>
      <div class="stack">
        <Brief page={page} />
        {items && (
          <ol class="items">
            {items.map((item, index) => (
              <BoardItem key={index} {...item} />
            ))}
          </ol>
        )}
        {linkLine}
        {worked && <WorkedSearch {...worked} name={title} />}
        {blank && (
          <div class="unanswered">
            <Scroller name={title}>
              <Table {...blank} />
            </Scroller>
          </div>
        )}
      </div>
    </article>
  );
}
