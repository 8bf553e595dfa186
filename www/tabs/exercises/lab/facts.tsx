import type { Task } from "../../../model/lab/marking";
import { type Language, LIMITS } from "../../../sandbox/protocol";
import { useApp } from "../../../ui";
import { WithCode } from "./with-code";

/** What a program can use in a task, and its limits. */
export function Facts({ task, language, goal }: { task: Task; language: Language; goal: string }) {
  const { t } = useApp();
  const { facts } = t.lab;
  const takesArrays = task === "heuristic" && language === "javascript";
  const known = [
    takesArrays ? facts.arrays : facts.boards(goal),
    task !== "heuristic" && facts.successors,
    task !== "heuristic" && facts.answer,
    facts.output(language === "python" ? "print" : "console.log", LIMITS.characters),
    facts.time(LIMITS.seconds, LIMITS.batch),
    language === "python" && facts.memory(LIMITS.megabytes),
    facts.privacy,
  ];
  return (
    <details class="card facts small" open>
      <summary>{facts.title}</summary>
      <ul>
        {known.map(
          (text) =>
            text && (
              <li key={text}>
                <WithCode text={text} />
              </li>
            ),
        )}
      </ul>
    </details>
  );
}
