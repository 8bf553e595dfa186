// Compiles `benches/peers` to wasm, with the settings of the solver that ships.

import { renameSync } from "node:fs";
import { run } from "../scripts/bundling.js";
import { optimise, SOLVER_FLAGS, SOLVER_PASSES } from "../scripts/wasm.js";

const TARGET = "wasm32-unknown-unknown";
const BUILT = "benches/peers/target";

// Eight is a dependency here, so the flags must reach every crate, and not only the last.
const flags = `--config=target.${TARGET}.rustflags=${JSON.stringify(SOLVER_FLAGS)}`;
const what = `--manifest-path benches/peers/Cargo.toml --lib --crate-type cdylib --target ${TARGET}`;
run("cargo", "rustc", "--release", "--locked", ...what.split(" "), flags);
run("wasm-bindgen", "--target", "nodejs", "--out-dir", `${BUILT}/node`, `${BUILT}/${TARGET}/release/peers.wasm`);
renameSync(`${BUILT}/node/peers.js`, `${BUILT}/node/peers.cjs`);
optimise(`${BUILT}/node/peers_bg.wasm`, `${BUILT}/node/peers_bg.wasm`, SOLVER_PASSES);
