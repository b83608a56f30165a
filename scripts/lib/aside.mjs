import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Advice, root } from "./run.mjs";

/**
 * Runs a script while `work` runs. Its output is held back until both have ended, so that the two do not mix.
 * It fails if either fails.
 * @param {string} script @param {() => Promise<void>} work
 */
export async function runAside(script, work) {
  // A file, since nobody would empty a pipe while `work` blocks.
  const folder = mkdtempSync(join(tmpdir(), "derby-days-aside-"));
  const log = join(folder, "log");
  const file = openSync(log, "w");
  const ended = once(spawn(process.execPath, [script], { cwd: root, stdio: ["ignore", file, file] }), "exit");
  closeSync(file);
  try {
    await work();
  } finally {
    console.error(`\nWaiting for ${script}…`);
    await ended;
    console.error(readFileSync(log, "utf8"));
    rmSync(folder, { recursive: true });
  }
  const [status] = await ended;
  if (status !== 0) throw new Advice(`This failed: node ${script}`);
}
