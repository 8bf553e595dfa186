import { execFileSync } from "node:child_process";

/** Builds the command as the Rust tests do, and gives its path. */
export function buildCommand() {
  execFileSync("cargo", ["build", "--quiet", "--profile", "test"]);
  const { target_directory: target } = JSON.parse(
    execFileSync("cargo", ["metadata", "--no-deps", "--format-version", "1"]),
  );
  return `${target}/debug/eight`;
}
