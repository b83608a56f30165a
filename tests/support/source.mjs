import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { root } from "../../scripts/lib/run.mjs";
import { generated } from "../../scripts/lib/wasm.mjs";

/** Imports modules of www into Node, as one, with the small engine loaded. */
export async function importSource(name, ...modules) {
  const outfile = join(root, "target", "test-bundles", `${name}-${process.pid}.mjs`);
  mkdirSync(join(outfile, ".."), { recursive: true });
  const contents = [...modules, "engine/rules"].map((module) => `export * from "./${module}.ts";`).join("");
  const define = { RULES_WASM: JSON.stringify(pathToFileURL(join(generated, "rules_bg.wasm"))) };
  await build({
    stdin: { contents, resolveDir: join(root, "www") },
    bundle: true,
    format: "esm",
    // Node has a build of its own.
    external: ["mqtt"],
    outfile,
    define,
    logLevel: "error",
  });
  const exported = await import(pathToFileURL(outfile));
  rmSync(outfile);
  await exported.loadRules();
  return exported;
}
