// Writes the npm tarball, a zip of the site and eight.html to target/packages, from a built dist/.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { zipSync } from "fflate";

const OUT = "target/packages";
const LICENCES = ["LICENSE-MIT", "LICENSE-APACHE"];
const SCRIPTS = ["eight-solver.js", "eight-puzzle.js"];
const MODULES = ["eight-solver_bg.wasm", "eight-rules_bg.wasm"];
const COPIED = [...MODULES, "eight-solver.d.ts", "eight-puzzle.d.ts", "LICENSES.txt"];

const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version", "1"], { encoding: "utf8" });
/** @type {{ name: string, version: string, description: string, license: string, keywords: string[] }[]} */
const crates = JSON.parse(metadata).packages;
// The workspace also holds the crate that reads photos, and Cargo may list that one first.
const [{ name, version, description, license, keywords }] = crates.filter((crate) => crate.name === "eight-solver");

/**
 * Vite 7's dev server moves a package's scripts to a folder of its own, and leaves the wasm behind.
 * It then tries an address as a package's name and one of its exports. So the scripts ask for
 * `eight-solver/../FILE`, which is an export to Vite 7, and the file beside them to everyone else.
 * @param {string} script
 */
function withPackageAddresses(script) {
  let changed = script;
  for (const file of MODULES) changed = changed.replaceAll(`new URL("${file}"`, `new URL("${name}/../${file}"`);
  return changed;
}

/**
 * The package's README is docs/api.md, but the pages that it links to are not in the package, and they
 * have no public address. So each such link becomes plain text that names the page.
 * @param {string} markdown
 */
function withoutRelativeLinks(markdown) {
  const relativeLink = /\[([^\]]+)\]\((?![a-z]+:)([^)#]+)[^)]*\)/g;
  return markdown.replace(
    relativeLink,
    (_, text, file) => `${text} (\`${posix.join("docs", file)}\` in Eight's source)`,
  );
}

const folder = join(OUT, "npm");
rmSync(OUT, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const file of SCRIPTS) {
  const script = readFileSync(join("dist", file), "utf8");
  writeFileSync(join(folder, file), withPackageAddresses(script));
}
for (const file of COPIED) cpSync(join("dist", file), join(folder, file));
for (const file of LICENCES) cpSync(file, join(folder, file));
writeFileSync(join(folder, "README.md"), withoutRelativeLinks(readFileSync("docs/api.md", "utf8")));

const manifest = {
  ...{ name, version, description, license, keywords },
  type: "module",
  engines: { node: ">=20.16" },
  types: "./eight-solver.d.ts",
  exports: {
    ".": { types: "./eight-solver.d.ts", default: "./eight-solver.js" },
    "./eight-puzzle": { types: "./eight-puzzle.d.ts", default: "./eight-puzzle.js" },
    "./eight-solver_bg.wasm": "./eight-solver_bg.wasm",
    "./package.json": "./package.json",
    ...Object.fromEntries(MODULES.map((file) => [`./../${file}`, `./${file}`])),
  },
  sideEffects: ["./eight-puzzle.js"],
};
writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
execFileSync("npm", ["pack", "--silent", "--pack-destination", resolve(OUT)], { cwd: folder });
rmSync(folder, { recursive: true });

const site = [
  ...readdirSync("dist").map((file) => [file, join("dist", file)]),
  ...LICENCES.map((file) => [file, file]),
];
const zip = zipSync(Object.fromEntries(site.map(([file, path]) => [file, readFileSync(path)])));
writeFileSync(join(OUT, `eight-site-${version}.zip`), zip);
cpSync("dist/eight.html", join(OUT, "eight.html"));
for (const file of readdirSync(OUT)) console.log(join(OUT, file));
