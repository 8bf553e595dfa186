// Installs what `make package` and `cargo package` write, in folders outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { findChromium } from "../../scripts/browsers.js";
import { serve } from "../../scripts/serve.js";
import { deadLinks, markdownIn } from "../node/markdown.js";

const ANSWER = "ullddrurdllurdruldr";
const outside = mkdtempSync(join(tmpdir(), "eight-package-"));
const browser = await chromium.launch({ executablePath: await findChromium() });
after(() => browser.close().then(() => rmSync(outside, { recursive: true })));

const run = (cwd, command, ...words) => execFileSync(command, words, { cwd, encoding: "utf8" }).trim();
const packaged = (ending) =>
  resolve(
    "target/packages",
    readdirSync("target/packages").find((name) => name.endsWith(ending)),
  );
const tool = (name) => resolve("node_modules/.bin", name);

test("the one file is packaged, alone and in the site's zip", () => {
  const page = readFileSync("dist/eight.html");
  assert.ok(page.equals(readFileSync(packaged(".html"))));
  assert.ok(page.equals(unzipSync(readFileSync(packaged(".zip")))["eight.html"]));
});

/** A project that uses the solver from Node, and both the solver and the element from a page. */
const PROJECT = {
  "package.json": '{ "type": "module", "private": true }',
  "solve.js": `import init, { solve } from "eight-solver";
    await init();
    console.log(solve("23415x768").moves);`,
  "element.js": `import "eight-solver/eight-puzzle";
    console.log("imported");`,
  // Only the full module can read the second board, so the element has to find both wasm files.
  "index.html": `<!doctype html>
    <eight-puzzle board="1234567x8" autoplay></eight-puzzle>
    <eight-puzzle board="[[1, 2, 3], [4, 5, 6], [0, 7, 8]]" autoplay></eight-puzzle>
    <script type="module" src="page.ts"></script>`,
  "page.ts": `import init, { solve, type Report } from "eight-solver";
    import "eight-solver/eight-puzzle";
    await init();
    const report: Report = solve("23415x768", { algorithm: "table" });
    document.title = report.moves ?? "";
    // @ts-expect-error The types must be real ones, and so refuse this.
    () => solve("23415x768", { algorithm: "magic" });`,
};

const project = join(outside, "project");
mkdirSync(project);
for (const [name, text] of Object.entries(PROJECT)) writeFileSync(join(project, name), text);
run(project, "npm", "install", "--no-audit", "--no-fund", packaged(".tgz"));

async function expectWorkingPage(url) {
  const page = await browser.newPage();
  await page.goto(url);
  await expect(page).toHaveTitle(ANSWER, { timeout: 20_000 });
  await expect(page.getByText("1 move, the shortest possible")).toBeVisible();
  await expect(page.getByText("2 moves, the shortest possible")).toBeVisible();
  await page.close();
}

/** Waits until a dev server prints its address. */
function addressOf(server) {
  return new Promise((found, fail) => {
    server.on("exit", () => fail(new Error("the dev server stopped")));
    server.stdout.on("data", (text) => {
      const address = String(text).match(/http:\S+/);
      if (address) found(address[0]);
    });
  });
}

test("the tarball solves from Node", () => {
  assert.equal(run(project, "node", "solve.js"), ANSWER);
});

test("the element can be imported in Node, as it is when a page is rendered on a server", () => {
  assert.equal(run(project, "node", "element.js"), "imported");
});

test("the tarball has a README with no dead links", () => {
  const installed = join(project, "node_modules/eight-solver");
  assert.match(readFileSync(join(installed, "README.md"), "utf8"), /from "eight-solver"/);
  assert.deepEqual(deadLinks(markdownIn(installed)), []);
});

test("the tarball has its types", () => {
  run(project, tool("tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "page.ts");
});

for (const name of ["vite", "vite7"]) {
  // Both packages call their command `vite`, so each is run by its own path.
  const vite = resolve("node_modules", name, "bin/vite.js");

  test(`the solver and the element work in a page built by ${name}`, async (context) => {
    run(project, "node", vite, "build", "--base", "./");
    const host = await serve(join(project, "dist"));
    context.after(host.stop);
    await expectWorkingPage(host.url);
  });

  test(`the solver and the element work under the dev server of ${name}`, async (context) => {
    // With `--force`, one version does not reuse the scripts that the other has prepared.
    const words = [vite, "--host", "127.0.0.1", "--force"];
    const server = spawn("node", words, { cwd: project, env: { ...process.env, NO_COLOR: "1" } });
    context.after(() => server.kill());
    await expectWorkingPage(await addressOf(server));
  });
}

test("the zip is a working site", async (context) => {
  const host = await serve(outside);
  context.after(host.stop);
  host.pages = unzipSync(readFileSync(packaged(".zip")));
  const page = await browser.newPage();
  await page.goto(host.url);
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await expect(page.getByText("19 moves, the shortest possible")).toBeVisible();
});

const built = join(outside, "target");

/** Makes the crate, unpacks it outside the checkout, and returns its folder. */
function unpackCrate() {
  run(".", "cargo", "package", "--quiet", "--no-verify", "--allow-dirty", "--target-dir", built);
  const crate = readdirSync(join(built, "package")).find((name) => name.endsWith(".crate"));
  run(outside, "tar", "-xzf", join(built, "package", crate));
  return join(outside, crate.replace(".crate", ""));
}

test("the crate holds every file that its README and its docs link to", () => {
  const crate = unpackCrate();
  const documents = markdownIn(crate);
  assert.ok(documents.includes(join(crate, "README.md")));
  assert.deepEqual(deadLinks(documents), []);
});

test("cargo install works from a git URL and from cargo package's output", () => {
  const sources = {
    git: ["--git", pathToFileURL(".").href, "eight-solver"],
    crate: ["--path", unpackCrate()],
  };
  for (const [name, source] of Object.entries(sources)) {
    run(outside, "cargo", "install", "--quiet", "--debug", "--root", name, "--target-dir", built, ...source);
    assert.equal(run(outside, join(outside, name, "bin/eight"), "--board", "23415x768"), ANSWER);
  }
});
