import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { deadLinks, markdownIn } from "./markdown.js";

test("every relative link in the documentation leads to a file, and to its heading", () => {
  const documents = ["README.md", "CHANGELOG.md", ...markdownIn("docs"), ...markdownIn("examples")];
  assert.deepEqual(deadLinks(documents), []);
});

test("a missing file and a missing heading are both reported", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "eight-docs-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const page = join(folder, "page.md");
  const lines = [
    "# Today's `puzzle`",
    "[right](#todays-puzzle), [right](page.md#todays-puzzle), [elsewhere](https://example.org), `[code](none.md)`",
    "![no file](none.gif), [no heading](page.md#comment)",
    "```sh",
    "# comment",
    "```",
  ];
  writeFileSync(page, lines.join("\n"));
  assert.deepEqual(deadLinks(markdownIn(folder)), [`${page}: none.gif`, `${page}: page.md#comment`]);
});
