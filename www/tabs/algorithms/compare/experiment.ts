// The table that textbooks print to show what a heuristic is worth, under the teacher's own rules.

import { counts } from "#rules";
import { describeRules, fileName, rulesAsKeys } from "../../../export/caption";
import type { Figure } from "../../../export/formats";
import { csvFormat, english, textFile } from "../../../export/formats";
import { tablesToLatex } from "../../../export/latex";
import type { Table } from "../../../export/lists";
import { drawPage, drawTable, toMarkdown } from "../../../export/lists";
import type { App } from "../../../legacy/adapter";
import { fill, h, memo, setText } from "../../../legacy/dom";
import { Latest } from "../../../legacy/latest";
import { button, errorSlot } from "../../../legacy/widgets";
import type { Words } from "../../../locales/index";
import { explain } from "../../../locales/index";
import type { State } from "../../../model/store";
import { tabledGoal } from "../../../model/tabled-goal";
import { ask } from "../../../solver/client";
import { rulesFor } from "../../../trace/algorithms";
import type { Entrant } from "./entrants";
import { nameOf } from "./entrants";

export type Means = Awaited<ReturnType<typeof import("../../../solver/tasks").TASKS.average>>;

const [BOARDS, DEEPEST, SECONDS] = [100, 24, 2];

/** A search is left out once its mean passes this. Its next depth would take too long. */
const ENOUGH = 200_000;

const SEARCHES: Entrant[] = [
  { algorithm: "iddfs" },
  { algorithm: "bfs" },
  { algorithm: "astar", heuristic: "misplaced" },
  { algorithm: "astar", heuristic: "manhattan" },
];

/** A cell is null if it is left out. */
let rows: { depth: number; cells: (Means | null | undefined)[] }[] = [];

/** The searches that `rows` are of. Both are kept while the reader looks at another tab. */
let measured = "";

const isFinished = () => rows.every(({ cells }) => !cells.includes(undefined));

export function createExperiment({ t, store, player }: App, exportButton: HTMLElement) {
  const [work, error, toggle] = [
    new Latest(),
    errorSlot(),
    button("", (event) => event.detail < 2 && (isRunning ? stop() : run())),
  ];
  const table = h("div", {
    class: "scroller experiment",
    tabindex: 0,
    role: "region",
    "aria-label": t.experiment.title,
  });
  const [note, bar] = [h("p", { class: "muted small" }), h("progress", { "aria-label": t.experiment.title })];
  const status = h("p", { role: "status" });
  let isRunning = false;

  const searchesFor = (state: State) =>
    SEARCHES.map((search) => ({
      ...rulesFor(search.algorithm, state),
      ...search,
      order: state.order,
      goal: tabledGoal(player).text,
      timeLimit: SECONDS,
    }));

  function tableIn(words: Words): Table {
    const names = searchesFor(store.state).map((search) => nameOf(words, search));
    const cell =
      (write: (means: Means) => string): ((means: Means | null | undefined) => string) =>
      (means) =>
        means === undefined ? (isRunning ? "…" : "") : !means || means.reason ? "–" : write(means);
    return {
      head: [
        words.experiment.depth,
        ...names.map((name) => `${name}: ${words.experiment.generated}`),
        ...names.map((name) => `${name}: b*`),
      ],
      rows: rows.map(({ depth, cells }) => [
        String(depth),
        ...cells.map((means) =>
          means?.reason
            ? words.gaveUp[means.reason]
            : cell(({ generated }) => words.number(Math.round(generated)))(means),
        ),
        ...cells.map(cell(({ branching }) => branching.toFixed(2))),
      ]),
      lists: 0,
    };
  }

  function draw() {
    setText(toggle, isRunning ? t.cancel : t.experiment.run);
    table.hidden = rows.length === 0;
    exportButton.hidden = table.hidden || isRunning;
    bar.hidden = !isRunning;
    setText(status, isRunning || isFinished() ? "" : t.cancelled);
    fill(table, drawTable(tableIn(t)));
    setText(
      note,
      rows.length > 0
        ? `${t.experiment.boards(BOARDS, tabledGoal(player).text)} ${t.experiment.key(ENOUGH)}`
        : t.experiment.help(BOARDS),
    );
  }

  function stop() {
    work.cancel();
    isRunning = false;
    draw();
  }

  async function run() {
    const [signal, searches] = [work.restart(), searchesFor(store.state)];
    const depths = Math.floor(Math.min(DEEPEST, counts(tabledGoal(player).text).length - 1) / 2);
    rows = Array.from({ length: depths }, (_, row) => ({ depth: 2 * row + 2, cells: searches.map(() => undefined) }));
    isRunning = true;
    error.show("");
    try {
      for (const [row, { depth, cells }] of rows.entries()) {
        for (const [column, options] of searches.entries()) {
          bar.value = row / rows.length;
          draw();
          const above = rows[row - 1]?.cells[column];
          const isLeftOut = above === null || above?.reason || (above?.generated ?? 0) > ENOUGH;
          cells[column] = isLeftOut ? null : await ask("average", { length: depth, count: BOARDS, options }, signal);
        }
      }
    } catch (problem) {
      error.show(explain(t, problem));
    }
    stop();
  }

  function figure(): Figure {
    const [goal, searches] = [tabledGoal(player), searchesFor(store.state)];
    const caption = (words: Words) => ({
      title: words.experiment.title,
      status: isFinished() ? undefined : words.saving.unfinished,
      lines: [
        words.experiment.boards(BOARDS, goal.text),
        describeRules(words, store.state),
        words.experiment.key(ENOUGH),
      ],
    });
    const figures = rows.flatMap(({ depth, cells }) =>
      cells.map((means, column) => {
        const [search, reason] = [searches[column], means ? means.reason : means === null ? "left-out" : "unfinished"];
        const values = means && !reason ? [means.generated, means.branching] : ["", ""];
        return [search.algorithm, search.heuristic, depth, ...values, reason, BOARDS, goal.text, rulesAsKeys(search)];
      }),
    );
    const head = [
      "algorithm",
      "heuristic",
      "depth",
      "mean_generated",
      "mean_branching",
      "reason",
      "boards",
      "goal",
      "rules",
    ];
    return {
      name: fileName("experiment", "to", goal, !isFinished() && "unfinished"),
      warning: caption(t).status,
      draw: () => drawPage(caption(t), [h("div", { class: "experiment" }, drawTable(tableIn(t)))]),
      formats: {
        markdown: () => textFile(toMarkdown(caption(t), [tableIn(t)])),
        latex: () => english().then((en) => textFile(tablesToLatex(caption(en), [tableIn(en)]))),
        ...csvFormat([head, ...figures]),
      },
    };
  }

  const reset = memo((subject: string) => {
    if (subject !== measured) [rows, measured] = [[], subject];
    error.show("");
    stop();
  });
  return {
    tools: [toggle, exportButton],
    nodes: [bar, status, error.node, table, note],
    figure,
    update: (state: State) => reset(JSON.stringify(searchesFor(state))),
    close: () => work.cancel(),
  };
}
