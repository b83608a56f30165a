// Builds the engine twice into www/engine/generated: the rules alone for size, and with analysis for speed.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Advice, fingerprint, isFresh, output, root, run, tool } from "./run.mjs";
import { ensureWasmTarget, WASM_TARGET } from "./setup.mjs";

export const generated = join(root, "www", "engine", "generated");

export const ALL_MODES = "--features=all-modes";
export const SMALL_FEATURES = ["--no-default-features", "--features=standalone", ALL_MODES];

const BUILDS = [
  // In the order of their names, like functions lie side by side, and so compress better.
  { name: "rules", options: SMALL_FEATURES, passes: ["-Oz", "--converge", "--reorder-functions-by-name"] },
  {
    name: "full",
    // Safari 16.4 has SIMD, though not its relaxed form. After "--", so that both builds share their dependencies.
    options: [ALL_MODES, "--config=profile.wasm.package.derby-days.opt-level=3", "--", "-Ctarget-feature=+simd128"],
    passes: ["-O3", "--enable-simd"],
  },
];

// What Rust emits by default, all of which Safari 16.4 has.
const WASM_FEATURES = ["bulk-memory", "sign-ext", "nontrapping-float-to-int", "reference-types", "multivalue"];

/** Returns the path of the wasm. @param {string} name @param {string[]} options */
function compile(name, options) {
  // Keeps the builder's home folder out of the file that is published.
  const flags = [`--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`];
  const target = ["--target", WASM_TARGET, "--config", `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`];
  // Cargo silently leaves out link-time optimisation when it builds the rlib too.
  run("cargo", "rustc", "--locked", "--lib", "--crate-type=cdylib", "--profile=wasm", ...target, ...options);
  const { target_directory } = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1") ?? "");
  const folder = join(target_directory, WASM_TARGET, "wasm");
  const kept = join(folder, `${name}.wasm`);
  copyFileSync(join(folder, "derby_days.wasm"), kept);
  return kept;
}

/** Returns what wasm-opt prints. @param {string} file @param {string[]} passes */
function optimise(file, passes) {
  const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
  // More inlining would undo the solvers' `inline(never)`, and makes code that compresses worse.
  const inlining = "--one-caller-inline-max-function-size=20";
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  const options = [inlining, ...passes, ...features, ...strip];
  const printed = output(process.execPath, tool("binaryen", "wasm-opt"), file, "-o", file, ...options);
  if (printed === null) throw new Advice(`This failed: npx wasm-opt ${file} -o ${file} ${options.join(" ")}`);
  return printed;
}

/** Gives each import and export of the rules a name of one letter, which takes 1 KB off the first download. */
function shortenNames() {
  /** @type {{ imports: [module: string, name: string, short: string][], exports: [name: string, short: string][] }} */
  const { imports, exports } = JSON.parse(
    optimise(join(generated, "rules_bg.wasm"), ["--minify-imports-and-exports-and-modules"]),
  );
  const file = join(generated, "rules.js");
  let glue = readFileSync(file, "utf8");
  for (const [name, short] of exports) glue = glue.replace(new RegExp(`\\bwasm\\.${name}\\b`, "g"), `wasm.${short}`);
  for (const [, name, short] of imports) glue = glue.replace(`${name}: function`, `${short}: function`);
  // All imports are now from one module, "a".
  const modules = /return \{\s+__proto__: null,\s+"\.\/rules_bg\.js": import0,[^}]+\}/;
  if (!modules.test(glue))
    throw new Advice("wasm-bindgen's glue has changed: see shortenNames in scripts/lib/wasm.mjs.");
  const direct = imports.filter(([module]) => module.endsWith("host.js"));
  const fromHost = direct.map(([, name, short]) => `${short}: import1.${name}`);
  writeFileSync(file, glue.replace(modules, `return { a: { ...import0, ${fromHost.join(", ")} } }`));
}

/** www/engine hands the glue bytes, so its code for responses is never run. Uncalled, it is not bundled. @param {string} file */
function trimGlue(file) {
  const glue = readFileSync(file, "utf8");
  const call = "await __wbg_load(";
  if (!glue.includes(call)) throw new Advice("wasm-bindgen's glue has changed: see trimGlue in scripts/lib/wasm.mjs.");
  writeFileSync(file, glue.replace(call, "await WebAssembly.instantiate("));
}

export function buildWasm() {
  const stamp = join(generated, ".stamp");
  const sources = fingerprint("src", "scripts/xtask/src", "Cargo.toml", "Cargo.lock", "scripts/lib/wasm.mjs");
  if (isFresh(stamp, sources)) return;
  ensureWasmTarget();
  console.error("Building the engine…");
  const compiled = BUILDS.map(({ name, options }) => compile(name, options));
  rmSync(generated, { recursive: true, force: true });
  mkdirSync(generated, { recursive: true });
  run("cargo", "run", "--locked", "--package", "xtask", "--", generated, ...compiled);
  // wasm-bindgen copies this package's dependencies into a file that would make the glue count as CommonJS.
  rmSync(join(generated, "package.json"), { force: true });
  for (const { name, passes } of BUILDS) {
    optimise(join(generated, `${name}_bg.wasm`), passes);
    trimGlue(join(generated, `${name}.js`));
  }
  shortenNames();
  writeFileSync(stamp, sources);
}
