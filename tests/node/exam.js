// An exam's pages and its LaTeX file, from a link and without a page.

import assert from "node:assert/strict";
import { play } from "#rules";
import enFirst from "../../www/locales/en/first-screen";
import enTabs from "../../www/locales/en/tabs";
import zhFirst from "../../www/locales/zh/first-screen";
import zhTabs from "../../www/locales/zh/tabs";
import { examIn } from "../../www/model/exam";
import { readLink } from "../../www/model/link";
import { boardsIn } from "../../www/model/sheet";
import { examToLatex } from "../../www/tabs/exercises/worksheet/latex";
import { pagesOf } from "../../www/tabs/exercises/worksheet/pages";
import { estimate } from "../../www/tabs/exercises/worksheet/workings";
import { searchFor } from "../../www/trace/algorithms";
import { Replay } from "../../www/trace/replay";
import { ask } from "./page.js";

const WORDS = { en: { ...enFirst, ...enTabs }, zh: { ...zhFirst, ...zhTabs } };

async function findingsFor({ question, sheet, sheetGoal: goal, search }) {
  const each = (find) => Promise.all(boardsIn(sheet).map(find));
  if (question === "solve") return { lines: await each((board) => ask("solve", { board, options: { goal } })) };
  if (!search) return { estimates: await each((board) => estimate(ask, board, goal)) };
  const record = (board) => ask("trace", { board, options: searchFor(search, goal), nodes: 200 });
  return { replays: await each(async (board) => new Replay(await record(board), play(board, ""))) };
}

/** The students' side and the key's, each with its `pages` and its `latex`. */
export async function openExam(fragment, address = "https://example.org/") {
  const { link, problems } = await readLink(`#${fragment}`, (text) => ask("readFreely", text));
  assert.deepEqual(problems, []);
  const t = WORDS[link.lang || "en"];
  const exam = examIn(link);
  const findings = await findingsFor(exam);
  function side(isKey) {
    const pages = pagesOf(t, exam, isKey, findings);
    const latex = examToLatex(t, pages, play(exam.sheetGoal, ""), isKey ? `${address}#${fragment}` : undefined);
    return { pages, latex };
  }
  return { sheet: side(false), key: side(true) };
}
