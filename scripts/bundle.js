// Trunk's post-build step. It compiles the wasm modules, bundles the scripts and styles, gathers their
// licences, stamps the service worker, checks the sizes, and packs it all into eight.html as well.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { BINDINGS, bundle, COMPONENT_STYLES, digest, isRelease, PAGE_IMPORTS, run, site } from "./bundling.js";
import { LAB_PREFIX, writeLabFiles, writeSandbox } from "./lab.js";
import { licenceNotices } from "./licences.js";
import { writeOneFile } from "./one-file.js";
import { optimise, removeExports, SOLVER_FLAGS, SOLVER_PASSES } from "./wasm.js";

/** What the first screen may load, gzipped, in bytes. */
const BUDGET = 91_000;

/** What the solver's module may weigh, gzipped, in bytes. */
const SOLVER_BUDGET = 260_000;

/** No search runs these, so in the solver they are compiled for size alone. */
const COLD_CRATES = ["regex-lite", "serde_json", "serde-wasm-bindgen"];

/** The exports that mark searches and programs. Few visitors use them, so only `#marking` has them. */
const MARKING_EXPORTS = /^(checkTrace|checkBoards|mostSteps|allBoards|markHeuristic)$|programrun/;

/** The service worker does not download these until the page asks for them. */
const OPTIONAL_FILES = ["photo-worker.js", "eight-photo_bg.wasm"];

/** The image for a link's card. Only chat apps fetch it. */
const CARD = "card.png";

/**
 * Makes each script that is downloaded on demand import the whole first screen. That then becomes one
 * chunk, which gzips better than the dozen that esbuild would cut it into.
 * @type {import("esbuild").Plugin}
 */
const ONE_FIRST_CHUNK = {
  name: "one-first-chunk",
  setup(build) {
    const onDemand = new Set();
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind === "dynamic-import") onDemand.add(join(resolveDir, path));
      return undefined;
    });
    build.onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
      if (!onDemand.has(path.replace(/\.tsx?$/, ""))) return undefined;
      const start = JSON.stringify(resolve("www/app/start"));
      return { contents: `import ${start};${readFileSync(path, "utf8")}`, loader: "default" };
    });
  },
};

/**
 * Compiles a crate to wasm, and returns the module's path.
 * @param {string} crate
 * @param {string} profile
 * @param {string[]} flags For Cargo, and after `--` for the compiler.
 */
function compile(crate, profile, flags) {
  const what = `--package ${crate} --lib --profile ${profile} --target wasm32-unknown-unknown`;
  // Cargo leaves out link-time optimisation when it also makes the Rust library.
  run("cargo", "rustc", "--crate-type", "cdylib", ...what.split(" "), ...flags);
  const { target_directory: target } = JSON.parse(run("cargo", "metadata", "--no-deps", "--format-version", "1"));
  return join(target, "wasm32-unknown-unknown", profile, `${crate.replace("-", "_")}.wasm`);
}

/** @param {string} name */
const shipped = (name) => join(site, `eight-${name}_bg.wasm`);

/**
 * Puts a module's glue where `#NAME` points, and its wasm into the site.
 * @param {string} name
 * @param {string} compiled
 * @param {string[]} passes For wasm-opt.
 */
function ship(name, compiled, passes) {
  run("wasm-bindgen", "--target", "web", "--out-dir", BINDINGS, "--out-name", `eight-${name}`, compiled);
  const bound = join(BINDINGS, `eight-${name}_bg.wasm`);
  if (isRelease) optimise(bound, shipped(name), passes);
  else cpSync(bound, shipped(name));
}

/** The whole crate becomes the marking module, with a copy of the glue, and the solver's module loses the marking. */
function splitOffMarking() {
  const glue = readFileSync(join(BINDINGS, "eight-solver.js"), "utf8");
  writeFileSync(join(BINDINGS, "eight-marking.js"), glue.replaceAll("eight-solver_bg.wasm", "eight-marking_bg.wasm"));
  cpSync(join(BINDINGS, "eight-solver.d.ts"), join(BINDINGS, "eight-marking.d.ts"));
  cpSync(shipped("solver"), shipped("marking"));
  removeExports(shipped("solver"), MARKING_EXPORTS);
}

function buildModules() {
  const forSize = COLD_CRATES.map((crate) => `--config=profile.release.package.${crate}.opt-level="z"`);
  const whole = compile("eight-solver", "release", ["--no-default-features", ...forSize, "--", ...SOLVER_FLAGS]);
  ship("solver", whole, SOLVER_PASSES);
  splitOffMarking();
  const rules = compile("eight-solver", "small", ["--no-default-features", "--features", "page"]);
  ship("rules", rules, ["-Oz", "--converge"]);
  ship("photo", compile("eight-photo", "release", ["--locked"]), ["-O3"]);
}

/** The generated declarations, less what only the worker uses. */
function writeDeclarations() {
  const generated = readFileSync(join(BINDINGS, "eight-solver.d.ts"), "utf8");
  const comment = String.raw`(/\*\*(?:(?!\*/).)*\*/\s*)?`;
  const hidden =
    "Audit|Valued|Progress|BoardList|Plan|Profile|Rules|Working|Conflict|Group|Grid|TraceCheck|TracedNode|Cause|Advice|Aim|Pair|Suspect|Diagnosis|SearchMark|HeuristicMark";
  const internal = new RegExp(
    `${comment}export (function (advise|allBoards|checkBoards|checkTrace|mostSteps|working|(read|map|mark)\\w+)\\b[^\\n]*|(class (Search|ProgramRun)|interface (${hidden}))\\b.*?\\n\\}|type (SolverFault|Rule|Roots|Frontier|Evaluation|Ruling|Slip|Stage|Line|Setback|Flaw|Mistake)\\b[^\\n]*)\\n`,
    "gs",
  );
  const declared = generated
    .replace(internal, "")
    .replace(/(export interface InitOutput \{).*?\n\}/s, "$1\n    readonly memory: WebAssembly.Memory;\n}");
  writeFileSync(join(site, "eight-solver.d.ts"), declared);
}

async function writeServiceWorker() {
  const names = readdirSync(site)
    .filter((name) => !/\.(ts|txt)$/.test(name) && name !== CARD && !name.startsWith(LAB_PREFIX))
    .sort();
  const files = Object.fromEntries(names.map((name) => [name, digest(readFileSync(join(site, name)))]));
  const release = {
    hash: digest(JSON.stringify(files)).slice(7, 23),
    files,
    optional: OPTIONAL_FILES,
    labPrefix: LAB_PREFIX,
  };
  await bundle({
    entryPoints: ["www/service-worker.ts"],
    format: "iife",
    define: { RELEASE: JSON.stringify(release) },
  });
}

/**
 * An entry point's script, and those that it needs before it can run.
 * @param {import("esbuild").Metafile["outputs"]} outputs
 * @param {string} source
 */
function scriptsFor(outputs, source) {
  const needed = new Set(Object.keys(outputs).filter((path) => outputs[path].entryPoint === source));
  for (const path of needed) {
    for (const imported of outputs[path].imports) if (imported.kind === "import-statement") needed.add(imported.path);
  }
  return [...needed].map((path) => basename(path));
}

/**
 * Naming the scripts in the page lets them download together, and not in turn. They are not
 * `modulepreload` links: WebKit keeps those across a reload, even when they are stale or failed.
 * @param {string[]} scripts
 */
function preload(scripts) {
  const links = scripts.map((name) => `<script type="module" src="${name}"></script>`).join("");
  const wasm = `<link rel="preload" href="eight-rules_bg.wasm" as="fetch" crossorigin>`;
  const page = join(site, "index.html");
  const trimmed = readFileSync(page, "utf8").replace(/<!--.*?-->|^ +/gm, "");
  // The parser waits at boot.js, so whatever is named after that would be asked for a round trip later.
  writeFileSync(page, trimmed.replace(/<script src="?boot\.js/, `${wasm}${links}$&`));
}

/**
 * Some chat apps need the image's whole address, which a static site cannot know unless it is told.
 * @param {string} address Where the site will be.
 */
function addressCard(address) {
  const page = join(site, "index.html");
  const image = new URL(CARD, address.replace(/\/?$/, "/")).href;
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(CARD, () => image),
  );
}

/**
 * @param {string[]} scripts
 * @param {string[][]} catalogues The scripts of each language, of which a visit loads one.
 */
function checkBudget(scripts, catalogues) {
  /** @param {string[]} names */
  const weigh = (names) =>
    [...new Set(names)].reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
  const always = [
    "index.html",
    "main.css",
    "boot.js",
    "icon.svg",
    "manifest.webmanifest",
    "eight-rules_bg.wasm",
    ...scripts,
  ];
  const total = Math.max(...catalogues.map((catalogue) => weigh([...always, ...catalogue])));
  console.log(`first screen: ${total} of ${BUDGET} bytes gzipped`);
  if (total > BUDGET) throw new Error("the first screen is over its size budget");
  const solver = weigh(["eight-solver_bg.wasm"]);
  console.log(`solver: ${solver} of ${SOLVER_BUDGET} bytes gzipped; with marking: ${weigh(["eight-marking_bg.wasm"])}`);
  if (solver > SOLVER_BUDGET) throw new Error("the solver's module is over its size budget");
}

buildModules();
cpSync("www/static", site, { recursive: true });
const lab = await writeLabFiles();
const [page, ...others] = await Promise.all([
  bundle({
    entryPoints: ["www/app/main.ts"],
    splitting: true,
    // The only warnings are wasm-bindgen's advice to programmers, which the first screen has no room for.
    pure: ["console.warn"],
    // esbuild would put an object in a chunk of its own, which the first screen would then load.
    define: { LAB_FILES: JSON.stringify(JSON.stringify(lab.files)) },
    ...PAGE_IMPORTS,
    plugins: [COMPONENT_STYLES, ONE_FIRST_CHUNK],
  }),
  bundle({ entryPoints: ["www/main.css"] }),
  bundle({ entryPoints: ["www/app/boot.ts"], format: "iife", target: "es2017" }),
  bundle({ entryPoints: { worker: "www/solver/worker.ts", "eight-solver": "www/solver/package.ts" } }),
  bundle({ entryPoints: ["www/element/eight-puzzle.tsx"], ...PAGE_IMPORTS }),
  bundle({ entryPoints: ["www/export/gif-worker.ts"] }),
  bundle({ entryPoints: ["www/solver/photo-worker.ts"] }),
]);
const [scripts, ...catalogues] = [
  "www/app/main.ts",
  "www/locales/en/first-screen.ts",
  "www/locales/zh/first-screen.ts",
].map((source) => scriptsFor(page.metafile?.outputs ?? {}, source));
const sandboxScript = await writeSandbox();
preload(scripts);
if (process.env.EIGHT_URL) addressCard(process.env.EIGHT_URL);
writeDeclarations();
const sources = [page, ...others].flatMap((built) => Object.keys(built?.metafile?.inputs ?? {}));
writeFileSync(join(site, "LICENSES.txt"), licenceNotices([...sources, ...lab.sources]));
await writeServiceWorker();
// It comes last, so that the service worker does not keep the whole app twice.
await writeOneFile(sandboxScript, licenceNotices(sources));
if (isRelease) checkBudget(scripts, catalogues);
