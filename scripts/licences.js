// Gathers the licences of everything that ends up in dist/: most of them ask for their notice to
// travel with each copy.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string, folder: string }} Library */

const PYODIDE_LICENCES = "scripts/pyodide-licences";

/** @param {string} command */
const cargo = (command) => execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });

/** @returns {Library[]} Our crates, and those that are linked into their wasm. */
function crates() {
  const [target, features] = ["wasm32-unknown-unknown", "--no-default-features --features page"];
  const tree = cargo(`tree --workspace --target ${target} ${features} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ packages: (Library & { manifest_path: string })[] }} */
  const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target} ${features}`));
  return packages
    .filter(({ name, version }) => linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * @param {string[]} sources The files that were bundled.
 * @returns {Library[]}
 */
function packages(sources) {
  const folders = new Set(sources.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...folders].map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }));
}

/**
 * Each different licence text once, under the libraries that carry it.
 * @param {string[]} sources The files that were bundled.
 */
export function licenceNotices(sources) {
  /** @type {Map<string, string[]>} */
  const texts = new Map();
  for (const { name, version, license, folder } of [...crates(), ...packages(sources)]) {
    const own = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
    const files = own.map((file) => join(folder, file));
    // The Apache licence is the same for everyone, so our copy serves for a library that comes without one.
    if (files.length === 0 && license.includes("Apache-2.0")) files.push("LICENSE-APACHE");
    // Pyodide's package has no licence files, either its own or those of what is compiled into it.
    if (name === "pyodide") files.push(...readdirSync(PYODIDE_LICENCES).map((file) => join(PYODIDE_LICENCES, file)));
    if (files.length === 0) throw new Error(`${name} has no licence file to ship`);
    for (const file of files) {
      const text = readFileSync(file, "utf8").trim();
      texts.set(text, [...(texts.get(text) ?? []), `${name} ${version} (${license})`]);
    }
  }
  const rule = "=".repeat(80);
  const preface = `The licences of Eight (eight-solver) and of the libraries built into it.
Its wasm also holds parts of Rust's standard library, copyright the Rust Project contributors,
under MIT OR Apache-2.0.`;
  const sections = [...texts].map(([text, libraries]) => [rule, ...libraries, rule, "", text].join("\n"));
  return `${[preface, ...sections].join("\n\n")}\n`;
}
