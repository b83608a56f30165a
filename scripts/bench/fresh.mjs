import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { wasmExports } from "../../tests/support/wasm-exports.mjs";

let copies = 0;

/** An engine of its own, with nothing solved and its memory at the start. */
export async function freshEngine() {
  const engine = await import(`../../dist/engine.js?copy=${copies++}`);
  await engine.default();
  const { memory } = wasmExports.at(-1);
  return { ...engine, megabytes: () => memory.buffer.byteLength / 1e6 };
}

/** Runs a job of cold.mjs. It takes a new process, since a second engine would share the first's optimised code. */
export function fromCold(job, input) {
  const script = fileURLToPath(new URL("cold.mjs", import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [script, job, JSON.stringify(input)], { encoding: "utf8" }));
}
