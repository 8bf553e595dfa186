import { execFileSync } from "node:child_process";

/** Builds the command and gives its path. The flags are those of the Rust tests, so nothing is compiled twice. */
export function buildCommand() {
  execFileSync("cargo", ["test", "--quiet", "--locked", "--workspace", "--no-run"]);
  const { target_directory: target } = JSON.parse(
    execFileSync("cargo", ["metadata", "--no-deps", "--format-version", "1"]),
  );
  return `${target}/debug/eight`;
}
