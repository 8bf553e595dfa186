// Runs a piece of `benches/peers` in a fresh process, natively or in wasm.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const BUILT = "benches/peers/target";
const SELF = fileURLToPath(import.meta.url);

const COMMANDS = { native: [`${BUILT}/release/peers-native`], wasm: [process.execPath, SELF] };
export const BUILDS = /** @type {(keyof typeof COMMANDS)[]} */ (Object.keys(COMMANDS));

/**
 * @param {keyof typeof COMMANDS} build
 * @param {string} work
 * @param {{ goal?: string, boards?: string }} given A file of boards replaces the seeded ones.
 * @returns {number[]}
 */
export function measure(build, work, { goal = "last", boards }) {
  const [command, ...words] = [...COMMANDS[build], work, goal, ...(boards ? [boards] : [])];
  return JSON.parse(execFileSync(command, words, { encoding: "utf8" }));
}

if (process.argv[1] === SELF) {
  const [work, goal, boards] = process.argv.slice(2);
  const peers = createRequire(import.meta.url)(`../${BUILT}/node/peers.cjs`);
  console.log(JSON.stringify([...peers.measure(work, goal, boards && readFileSync(boards, "utf8"))]));
}
