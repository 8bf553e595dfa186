// The verdict on a student's search, with the step that broke the rules shown in the student's own tree.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { play } from "#rules";
import type { Cause, TraceCheck, TracedNode } from "#solver";
import { arrange, type Card, writeValues } from "../../export/tree";
import { TreePicture } from "../../export/tree-svg";
import type { Words } from "../../locales";
import { tidy } from "../../trace/layout";
import { goesByValue, valueName } from "../../trace/pseudocode";
import { NONE } from "../../trace/replay";
import { useApp } from "../../ui";
import { Scroller } from "../../ui/table";
import { Outcome } from "./marking";

/** The student's tree, with the board that was taken and one that should have been. */
function treeOf(t: Words, { tree, taken, waiting, steps, ruling, plan }: TraceCheck) {
  const nodes = new Map(tree.map((node) => [node.id, node]));
  const childrenOf = (id: number) => tree.filter(({ parent }) => parent === id).map((child) => child.id);
  const tops = tree.filter(({ parent }) => !nodes.has(parent ?? NONE)).map(({ id }) => id);

  function remarkOn(id: number) {
    if (id === taken?.id && ruling === "past-the-goal") return { note: t.goal };
    if (id === taken?.id) return { note: t.trace.taken(steps + 1), kind: "wrong" };
    return id === waiting?.id ? { note: t.trace.waits, kind: "right" } : { note: "" };
  }

  const cards = tidy(tops, childrenOf).map(({ data: id, x, depth }): Card => {
    const node = nodes.get(id) as TracedNode;
    const remark = remarkOn(id);
    return {
      ...remark,
      node: id,
      slot: x,
      level: depth,
      position: play(node.board, ""),
      look: node.step ? "expanded" : "waiting",
      isBold: remark.note !== "",
      number: node.step ?? 0,
      name: "",
      values: writeValues(plan.profile, node),
    };
  });
  return arrange(
    cards,
    tree.map(({ id, parent, letter }) => ({ from: parent ?? NONE, to: id, letter: letter ?? "", look: "plain" })),
  );
}

/** The mistake that explains a list, or else the settings that accept it, as the page names them. */
function explainCause(t: Words, { slip, algorithm, heuristic, duplicates, goalTest }: Cause) {
  if (slip) return t.trace.cause(t.trace.slips[slip]);
  const { names, values } = t.rules;
  const settings = [
    algorithm && t.trace.setting(t.algorithm, t.searches[algorithm].name),
    heuristic && t.trace.setting(t.heuristic, t.heuristics[heuristic]),
    duplicates && t.trace.setting(names.duplicates, values.duplicates[duplicates]),
    goalTest && t.trace.setting(names.goalTest, values.goalTest[goalTest]),
  ];
  return t.trace.fits(settings.filter((setting) => setting !== null));
}

function explainRuling(t: Words, { ruling, steps, board, taken, waiting, length, plan }: TraceCheck) {
  function written(node: TracedNode | null) {
    if (!node) return "";
    return goesByValue(plan.profile) ? `${valueName(plan)[0]}\u00a0=\u00a0${node.f}` : t.trace.depth(node.g);
  }
  const values = { taken: written(taken), waiting: written(waiting) };
  return t.trace.rulings[ruling]({ ...values, step: steps + 1, board: board ?? "", earlier: taken?.step ?? 0, length });
}

export function TraceVerdict({ mark }: { mark: TraceCheck }) {
  const { t } = useApp();
  const { correct, ruling, board, cause, line } = mark;
  const isUndecided = ruling === "unreadable" || ruling === "unproved";
  const tree = useMemo(() => !correct && !isUndecided && mark.tree.length > 0 && treeOf(t, mark), [t, mark]);

  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.querySelector("svg :is(.wrong, .right)")?.scrollIntoView({ inline: "center", block: "nearest" });
    box.current?.scrollIntoView({ block: "nearest" });
  }, [mark]);

  return (
    <div ref={box} class="stack marked-tree">
      <Outcome isCorrect={correct} isUndecided={isUndecided} />
      <p>
        {explainRuling(t, mark)} {line !== null && !isUndecided && t.trace.line(line, board === null)}
      </p>
      {cause && <b>{explainCause(t, cause)}</b>}
      {tree && (
        <>
          <Scroller name={t.trace.tree}>
            {/* It scrolls sideways sooner than shrink past reading. */}
            <TreePicture tree={tree} ink="currentColor" leastScale={0.6} />
          </Scroller>
          <p class="muted small">
            {t.trace.tree} {!mark.isWholeTree && t.trace.part}
          </p>
        </>
      )}
    </div>
  );
}
