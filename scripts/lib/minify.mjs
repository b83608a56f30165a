// Further passes over what esbuild has minified. Together they take 5% off the first download.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { minifySync, rolldownVersion } from "vite";
import { root } from "./run.mjs";

export const TARGET = ["es2022", "safari16.4"];

/** @param {Uint8Array | string} content */
export const digest = (content) => createHash("sha256").update(content).digest("hex");

const terserVersion = createRequire(import.meta.url)("terser/package.json").version;

/** Changes with anything that could change what these passes write. */
export const PASSES = digest(`${rolldownVersion} ${terserVersion} ${readFileSync(new URL(import.meta.url))}`);

const cache = join(root, "target", "minified");
const CACHE_MS = 24 * 60 * 60 * 1000;

/** Its choice of names compresses better than esbuild's. @param {string} name @param {string} code */
export function minifiedAgain(name, code) {
  const minified = minifySync(name, code, { module: true, compress: { target: TARGET } });
  if (minified.errors.length) throw new Error(`${name}: ${minified.errors[0].message}`);
  return minified.code;
}

/** Terser finds more to fold, but takes seconds, so it is for the largest file alone, and its answers are kept. @param {string} code */
export async function folded(code) {
  const kept = join(cache, digest(PASSES + code));
  if (existsSync(kept)) return readFileSync(kept, "utf8");
  const { minify } = await import("terser");
  // `reduce_funcs` would make a closure at each call, in code that runs in every frame.
  const { code: smaller = "" } = await minify(code, {
    module: true,
    ecma: 2020,
    compress: { passes: 2, reduce_funcs: false },
  });
  mkdirSync(cache, { recursive: true });
  for (const old of readdirSync(cache).map((name) => join(cache, name)))
    if (Date.now() - (statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? 0) > CACHE_MS) rmSync(old, { force: true });
  // Whole or not at all, since tests build side by side.
  writeFileSync(`${kept}.${process.pid}`, smaller);
  renameSync(`${kept}.${process.pid}`, kept);
  return smaller;
}

/**
 * Has the chunk `shared` export each thing under its own name, where it had `export{own as alias}` hundreds of times.
 * @param {Map<string, string>} scripts minified, by file name @param {string} shared
 */
export function dropAliases(scripts, shared) {
  /** @param {string} list @returns {[string, string][]} */
  const pairsIn = (list) => list.split(",").map((item) => [item.split(" ")[0], item.split(" ").at(-1) ?? item]);
  const code = scripts.get(shared) ?? "";
  const exports = /export\{([^}]+)\};?\s*$/.exec(code);
  if (!exports) throw new Error(`${shared} does not end in a list of exports`);
  const own = new Map(pairsIn(exports[1]).map(([name, alias]) => [alias, name]));
  scripts.set(shared, `${code.slice(0, exports.index)}export{${[...new Set(own.values())].sort()}}`);
  const imports = new RegExp(`\\{([^{}]+)\\}(?=from"\\./${shared.replace(".", "\\.")}")`, "g");
  /** @param {string} _ @param {string} list */
  const renamed = (_, list) => `{${pairsIn(list).map(([alias, local]) => `${own.get(alias)} as ${local}`)}}`;
  for (const [name, script] of scripts) scripts.set(name, script.replace(imports, renamed));
}
