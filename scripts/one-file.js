// Writes eight.html: the whole app in one file, which asks for no other.

import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { BINDINGS, bundleToText, COMPONENT_STYLES, digest, isRelease, PAGE_IMPORTS, site } from "./bundling.js";

const BUDGET = 2_000_000;

/** @param {string} name */
const built = (name) => readFileSync(join(site, name));

/**
 * Each module carries its wasm, and does not fetch it. The marking module has all that the solver's has, so
 * here it stands for both.
 * @type {import("esbuild").Plugin}
 */
const WASM_INSIDE = {
  name: "wasm-inside",
  setup(build) {
    build.onResolve({ filter: /^#solver$/ }, () => ({ path: "marking", namespace: "wasm" }));
    build.onResolve({ filter: /^#(rules|marking|photo)$/ }, ({ path }) => ({ path: path.slice(1), namespace: "wasm" }));
    build.onLoad({ filter: /./, namespace: "wasm" }, ({ path }) => {
      const glue = `./${BINDINGS}/eight-${path}.js`;
      const packed = gzipSync(built(`eight-${path}_bg.wasm`), { level: 9 }).toString("base64");
      const contents = `import init from "${glue}";
        import { unpack } from "./www/host/one-file/unpack.ts";
        export * from "${glue}";
        let loading;
        export default () => (loading ??= init({ module_or_path: unpack("${packed}") }));`;
      return { contents, resolveDir: resolve() };
    });
  },
};

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 */
const script = (entry, define = {}) =>
  bundleToText(entry, {
    ...PAGE_IMPORTS,
    conditions: ["one-file"],
    plugins: [COMPONENT_STYLES, WASM_INSIDE],
    define: { "import.meta.url": '""', ...define },
  });

/**
 * @param {string} sandboxScript The frame inherits the page's policy, which must therefore allow it.
 * @param {string} licences
 */
export async function writeOneFile(sandboxScript, licences) {
  const files = {
    worker: await script("www/solver/worker.ts"),
    "gif-worker": await script("www/export/gif-worker.ts"),
    "photo-worker": await script("www/solver/photo-worker.ts"),
    sandbox: String(built("sandbox.html")),
  };
  const main = await script("www/app/main.ts", { FILES: JSON.stringify(files), LAB_FILES: '"null"' });
  const [boot, styles] = ["boot.js", "main.css"].map((name) => String(built(name)));
  const hashes = [boot, main, sandboxScript].map((text) => `'${digest(text)}'`).join(" ");
  const policy = `default-src 'none'; script-src ${hashes} 'unsafe-eval'; style-src '${digest(styles)}'; img-src blob: data:; worker-src blob: data:; base-uri 'none'; form-action 'none'`;
  const icon = `data:image/svg+xml;base64,${built("icon.svg").toString("base64")}`;
  const inside = `<style>${styles}</style><script>${boot}</script><script type="module">${main}</script>
    <script type="text/plain" id="licences">${licences}</script></head>`;

  const page = readFileSync("www/index.html", "utf8")
    .replace("<html", "<html data-one-file")
    .replace(/default-src[^"]*/, policy)
    .replace("icon.svg", icon)
    .replace(/\s*<link rel="apple-touch-icon".*<\/head>/s, () => inside);
  writeFileSync(join(site, "eight.html"), page);
  const size = Buffer.byteLength(page);
  console.log(`eight.html: ${size} of ${BUDGET} bytes`);
  if (isRelease && size > BUDGET) throw new Error("eight.html is over its size budget");
}
