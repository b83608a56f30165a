// The Rust checks that need compiling. scripts/test.mjs runs this beside the tests of the site.

import { constants, setPriority } from "node:os";
import { main, run } from "./lib/run.mjs";
import { WASM_TARGET } from "./lib/setup.mjs";
import { ALL_MODES, SMALL_FEATURES } from "./lib/wasm.mjs";

main(async () => {
  // The browser tests measure time, so this takes only what they leave.
  setPriority(constants.priority.PRIORITY_LOW);
  const wasm = ["--target", WASM_TARGET];
  const small = [
    [...wasm, "--no-default-features"],
    [...wasm, ...SMALL_FEATURES],
  ];
  for (const what of [["--workspace", "--all-targets"], [...wasm, ALL_MODES], ...small]) {
    run("cargo", "clippy", "--locked", ...what, "--", "--deny=warnings");
  }
  run("cargo", "test", "--locked", ALL_MODES);
  run("cargo", "test", "--locked", "--test=released");
  run("cargo", "package", "--locked", "--allow-dirty");
});
