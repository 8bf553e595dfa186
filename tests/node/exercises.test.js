import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { entryOf, keysOnScreen, stateAfter } from "../../www/model/history";
import { Code } from "../../www/model/lab/code";
import { DEFAULT_LINK } from "../../www/model/link";
import { stateFrom } from "../../www/model/store";
import "./page.js";

const EXAM = { ...DEFAULT_LINK, view: "exercises", exercise: "worksheet", sheet: "1234567x8", question: "tree" };

test("an exam's link has the exam's search, and another tab's link has that tab's", () => {
  const made = stateFrom({ ...EXAM, algorithm: "astar", ties: "oldest" });
  const elsewhere = { ...made, view: "search", algorithm: "bfs", ties: null };
  const { algorithm, sheet } = keysOnScreen(elsewhere);
  assert.deepEqual([algorithm, sheet], ["bfs", ""]);

  const reloaded = stateAfter(stateFrom(DEFAULT_LINK), keysOnScreen(elsewhere), entryOf(elsewhere));
  assert.deepEqual(keysOnScreen({ ...reloaded, view: "exercises" }), keysOnScreen(made));
});

test("a sheet of plain puzzles asks about no search, so its form follows the page's", () => {
  const made = stateFrom({ ...EXAM, question: "solve", algorithm: "astar" });
  assert.equal(keysOnScreen({ ...made, algorithm: "bfs" }).algorithm, "bfs");
});

function fakeStorage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}

beforeEach(() => {
  globalThis.localStorage = fakeStorage();
  globalThis.sessionStorage = fakeStorage();
});

test("a tab does not overwrite code that it has not seen, even if no event told it of that code", () => {
  const one = new Code("bfs.py", "# starter");
  const other = new Code("bfs.py", "# starter");
  one.type("// one");
  other.type("// other");
  other.type("// other, changed");
  one.refresh();
  assert.deepEqual([one.trouble, other.trouble], [undefined, "conflict"]);
  other.keepOwn();
  one.refresh();
  assert.deepEqual([one.text, one.trouble, other.trouble], ["// one", "conflict", undefined]);
});

test("code that could not be saved is saved once storage allows it", () => {
  const code = new Code("bfs.py", "# starter");
  const { setItem } = localStorage;
  localStorage.setItem = () => assert.fail("the storage is full");
  code.type("// first");
  assert.deepEqual([code.trouble, new Code("bfs.py", "# starter").text], ["refused", "// first"]);
  localStorage.setItem = setItem;
  code.type("// second");
  assert.equal(code.trouble, undefined);
  assert.equal(JSON.parse(localStorage.getItem("eight-programs"))["bfs.py"], "// second");
});

test("each program is saved apart, an emptied one stays empty, and a released heuristic opens whole", () => {
  localStorage.setItem("eight-settings", '{"speed":2,"heuristicCode":"// released"}');
  localStorage.setItem("eight-programs", '{"version":1,"astar.py":"# kept"}');
  const texts = () => ["astar.py", "bfs.py", "heuristic.js"].map((name) => new Code(name, "starter").text);
  assert.deepEqual(texts(), ["# kept", "starter", "// released"]);
  new Code("heuristic.js", "starter").type("");
  assert.deepEqual(texts(), ["# kept", "starter", ""]);
});

test("code that a file or the starter replaced can be brought back, even after an edit and a reload", () => {
  const code = new Code("bfs.py", "# starter");
  code.replace("# a file");
  assert.equal(code.earlier, null);
  code.type("# mine");
  code.replace("# a second file");
  code.replace(code.starter);
  code.type("# begun again");
  const reloaded = new Code("bfs.py", "# starter");
  reloaded.bringBack();
  assert.deepEqual([reloaded.text, reloaded.earlier], ["# mine", "# begun again"]);
});
