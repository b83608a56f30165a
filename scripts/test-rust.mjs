// The Rust checks that need compiling. scripts/test.mjs runs this beside the tests of the site.

import { constants, setPriority } from "node:os";
import { main, run } from "./lib/run.mjs";
import { WASM_TARGET } from "./lib/setup.mjs";
import { ALL_MODES, SMALL_FEATURES } from "./lib/wasm.mjs";

/** @param {string} command @param {string[]} args */
const cargo = (command, ...args) => run("cargo", command, "--locked", ...args);

/** @param {string[]} what */
const clippy = (...what) => cargo("clippy", ...what, "--", "--deny=warnings");

main(async () => {
  // The browser tests measure time, so this takes only what they leave.
  setPriority(constants.priority.PRIORITY_LOW);
  // First, since the build of the engine is about to need it.
  cargo("build", "--package=xtask");

  clippy("--all-targets");
  cargo("test", ALL_MODES);
  // It plays a few games, which are over sooner than the library could be optimised again.
  cargo("test", "--profile=dev", "--test=released");
  cargo("package", "--allow-dirty");

  // In the engine's profile, where the macros have been compiled already.
  for (const features of [[ALL_MODES], ["--no-default-features"], SMALL_FEATURES])
    clippy("--profile=wasm", "--target", WASM_TARGET, ...features);
  // `cargo clippy` would go through all of wasm-bindgen a second time.
  Object.assign(process.env, { RUSTC_WORKSPACE_WRAPPER: "clippy-driver", CLIPPY_ARGS: "--deny=warnings" });
  cargo("build", "--package=xtask");
});
