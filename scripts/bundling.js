// How scripts and styles are bundled, for the site and for its one-file form alike.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { relative, resolve, sep } from "node:path";

/** The README promises these, and boot.js turns older ones away. */
const OLDEST_BROWSERS = ["chrome111", "firefox115", "safari16.4"];

export const site = process.env.TRUNK_STAGING_DIR ?? "dist";
export const isRelease = process.env.TRUNK_PROFILE === "release";
export const BINDINGS = "target/bindings";

/** @type {(command: string, ...words: string[]) => string} */
export const run = (command, ...words) =>
  execFileSync(command, words, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

process.env.PATH = run("sh", "scripts/tools.sh", "node-modules", "wasm-bindgen").trim();
const esbuild = await import("esbuild");

/** @param {import("esbuild").BuildOptions} options */
export function bundle(options) {
  return esbuild.build({
    bundle: true,
    format: "esm",
    target: OLDEST_BROWSERS,
    charset: "utf8",
    minify: isRelease,
    outdir: site,
    metafile: true,
    ...options,
  });
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundleToText(entry, options = {}) {
  const { outputFiles = [] } = await bundle({
    entryPoints: [entry],
    format: "iife",
    minify: true,
    write: false,
    ...options,
  });
  return outputFiles[0].text.trim();
}

/**
 * A script that imports a style sheet adds it to the page when it runs, so a tab's styles come with
 * the tab. The rules go in the cascade layer that is named after the sheet's top folder.
 * @type {import("esbuild").Plugin}
 */
export const COMPONENT_STYLES = {
  name: "component-styles",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const [layer] = relative("www", path).split(sep);
      const rules = `@layer ${layer} { ${await readFile(path, "utf8")} }`;
      const { code } = await esbuild.transform(rules, { loader: "css", target: OLDEST_BROWSERS, minify: true });
      const contents = `import { addStyles } from "./www/styles/sheet"; addStyles(${JSON.stringify(code.trim())});`;
      return { contents, resolveDir: resolve() };
    });
  },
};

/** @type {import("esbuild").BuildOptions} A script that imports a program of the lesson gets its text. */
export const PAGE_IMPORTS = { loader: { ".py": "text", ".cpp": "text" }, plugins: [COMPONENT_STYLES] };

/** @param {string | Buffer} contents */
export const digest = (contents) => `sha256-${createHash("sha256").update(contents).digest("base64")}`;
