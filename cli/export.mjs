import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Advice } from "./advice.mjs";
import { siteFiles } from "./server.mjs";

/** Lists what an export wrote, with digests, so that the next one knows what is its own. */
const RECEIPT = ".derby-days.json";

/** @param {Buffer} content */
const digest = (content) => createHash("sha256").update(content).digest("hex");

/** A file's digest; "" for a link or a folder; undefined if nothing is there. @param {string} path */
function digestAt(path) {
  const entry = lstatSync(path, { throwIfNoEntry: false });
  return entry && (entry.isFile() ? digest(readFileSync(path)) : "");
}

/** Null if something else has the receipt's name. @param {string} path @returns {Record<string, string> | null} */
function readReceipt(path) {
  const found = digestAt(path);
  if (!found) return found === undefined ? {} : null;
  try {
    const { version, files } = JSON.parse(readFileSync(path, "utf8"));
    return version === 1 && files ? files : null;
  } catch {
    return null;
  }
}

/** Writes nothing unless it can write everything. @param {string} site @param {string} folder */
export async function exportSite(site, folder) {
  const files = new Map((await siteFiles(site)).map((name) => [name, readFileSync(join(site, name))]));
  const digests = Object.fromEntries([...files].map(([name, content]) => [name, digest(content)]));
  const earlier = readReceipt(join(folder, RECEIPT));
  /** @param {string} name */
  const isOwn = (name) => [undefined, digests[name], earlier?.[name]].includes(digestAt(join(folder, name)));
  const foreign = [...(earlier ? [] : [RECEIPT]), ...[...files.keys()].filter((name) => !isOwn(name))];
  if (foreign.length) {
    throw new Advice(
      `Nothing was written, as these files in ${folder} are not the game's own, or have been changed: ${foreign.join(", ")}.\n` +
        `Move them away, or export to a folder of its own, such as ${join(folder, "derby-days")}.`,
    );
  }
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) writeFileSync(join(folder, name), content);
  for (const name of Object.keys(earlier ?? {})) {
    if (!files.has(name) && name === basename(name) && isOwn(name)) rmSync(join(folder, name), { force: true });
  }
  writeFileSync(join(folder, RECEIPT), JSON.stringify({ version: 1, files: digests }, null, 2));
  return files.size;
}
