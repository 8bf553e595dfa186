import assert from "node:assert/strict";
import { test } from "node:test";
import { BOOT_FAILURES } from "../../www/locales/boot";
import enFirst from "../../www/locales/en/first-screen";
import enLesson from "../../www/locales/en/lesson";
import enTabs from "../../www/locales/en/tabs";
import zhFirst from "../../www/locales/zh/first-screen";
import zhLesson from "../../www/locales/zh/lesson";
import zhTabs from "../../www/locales/zh/tabs";

const en = { ...enFirst, ...enTabs, lesson: enLesson };
const zh = { ...zhFirst, ...zhTabs, lesson: zhLesson };

function entries(words, path = "") {
  return Object.entries(words).flatMap(([key, value]) =>
    typeof value === "object" ? entries(value, `${path}${key}.`) : [[path + key, value]],
  );
}

const shape = (words) =>
  entries(words).map(([key, value]) => `${key}: ${typeof value === "function" ? value.length : "text"}`);

test("the catalogues have the same keys, and their functions the same parameters", () => {
  assert.deepEqual(shape(zh), shape(en));
  assert.deepEqual(shape(BOOT_FAILURES.zh), shape(BOOT_FAILURES.en));
});

test("nothing is left untranslated but names and formulae", () => {
  const english = new Map(entries(en));
  const same = entries(zh).filter(([key, value]) => String(value) === String(english.get(key)));
  assert.deepEqual(
    same.filter(
      ([key, value]) =>
        !["number", "compact", "lesson.number", "lab.sum"].includes(key) &&
        !/^(\d\. )?(A\*|IDA\*|BFS|DFS|MM|OPEN|CLOSED|Python|JavaScript)$/.test(value),
    ),
    [],
  );
});
