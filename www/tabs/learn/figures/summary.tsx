// The table that ends the course: what each search guarantees, and what it costs.

import "./summary.css";
import { Table } from "../../../ui/table";
import { useLesson } from "../words";

type Answer = "yes" | "no" | "ifAdmissible";

/** For each search: whether it is complete, whether it is optimal, and its time and memory in the worst case. */
const SEARCHES = {
  bfs: ["yes", "yes", "b^d", "b^d"],
  ucs: ["yes", "yes", "b^d+1", "b^d+1"],
  dfsGraph: ["yes", "no", "n", "n"],
  dfsTree: ["no", "no", "b^m", "b×m"],
  limited: ["no", "no", "b^L", "b×L"],
  deepening: ["yes", "yes", "b^d", "b×d"],
  bidirectional: ["yes", "yes", "b^d/2", "b^d/2"],
  greedy: ["yes", "no", "n", "n"],
  astar: ["yes", "ifAdmissible", "b^d", "b^d"],
  idastar: ["yes", "ifAdmissible", "b^d", "b×d"],
} satisfies Record<string, [Answer, Answer, string, string]>;

/** Raises whatever follows a `^`. */
function Formula({ text }: { text: string }) {
  const [base, power] = text.split("^");
  return (
    <var>
      {base}
      {power && <sup>{power}</sup>}
    </var>
  );
}

/** @param props.part The columns that the slide is about are picked out. */
export function Summary({ part }: { part: "guarantees" | "costs" | "ending" }) {
  const { summary } = useLesson().say;
  const rows = Object.entries(SEARCHES).map(([search, [complete, optimal, time, memory]]) => [
    summary.names[search as keyof typeof SEARCHES],
    summary.answers[complete],
    summary.answers[optimal],
    <Formula key="time" text={time} />,
    <Formula key="memory" text={memory} />,
  ]);
  return (
    <div class="summary" data-part={part}>
      <Table head={summary.head} rows={rows} />
      <p class="muted">{summary.key}</p>
    </div>
  );
}
