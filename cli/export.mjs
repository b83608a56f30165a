import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Advice } from "./advice.mjs";
import { siteFile, siteFiles } from "./site.mjs";

/** Lists what an export wrote, with digests, so that the next one knows what is its own. */
const RECEIPT = ".derby-days.json";
/** A file on its way to its real name. Only an export that was interrupted leaves one behind. */
const PART = /^\.derby-days-[a-f\d]{64}\.part$/;

/**
 * Digests by file name. `pending` is what an unfinished export was about to write, and so may have written.
 * @typedef {{ files: Record<string, string>, pending?: Record<string, string> }} Receipt
 */

/** @param {Buffer | string} content */
const digest = (content) => createHash("sha256").update(content).digest("hex");

/** A file's digest; "" for a link or a folder; undefined if nothing is there. @param {string} path */
function digestAt(path) {
  const entry = lstatSync(path, { throwIfNoEntry: false });
  return entry && (entry.isFile() ? digest(readFileSync(path)) : "");
}

/** Null if something else has the receipt's name. @param {string} path @returns {Receipt | null} */
function readReceipt(path) {
  const found = digestAt(path);
  if (!found) return found === undefined ? { files: {} } : null;
  try {
    const { version, files, pending } = JSON.parse(readFileSync(path, "utf8"));
    return version === 1 && files ? { files, pending } : null;
  } catch {
    return null;
  }
}

/**
 * Whenever it is interrupted, the file is whole or as it was.
 * @param {string} folder @param {string} name @param {Buffer | string} content
 */
function writeWhole(folder, name, content) {
  const part = join(folder, `.derby-days-${digest(content)}.part`);
  writeFileSync(part, content, { flag: "wx" });
  renameSync(part, join(folder, name));
}

/** @param {string} folder @param {Receipt} receipt */
function writeReceipt(folder, receipt) {
  writeWhole(folder, RECEIPT, JSON.stringify({ version: 1, ...receipt }, null, 2));
}

/**
 * The files that earlier exports wrote and that nobody has changed since.
 * @param {string} folder @param {Receipt} receipt
 */
function ownFiles(folder, { files, pending = {} }) {
  const listed = [...Object.entries(files), ...Object.entries(pending)];
  return Object.fromEntries(
    listed.filter(([name, written]) => written && name === basename(name) && digestAt(join(folder, name)) === written),
  );
}

/**
 * Writes nothing unless it may write everything, and can be run again if it is interrupted.
 * @param {string} site @param {string} folder @param {string} [relay] what the page is to use
 */
export async function exportSite(site, folder, relay) {
  /** @type {Map<string, Buffer | string>} */
  const files = new Map();
  for (const name of await siteFiles(site)) files.set(name, await siteFile(site, name, relay));
  const digests = Object.fromEntries([...files].map(([name, content]) => [name, digest(content)]));
  const receipt = readReceipt(join(folder, RECEIPT));
  const own = receipt ? ownFiles(folder, receipt) : {};
  /** @param {string} name */
  const isFree = (name) => [undefined, digests[name], own[name]].includes(digestAt(join(folder, name)));
  const foreign = [...(receipt ? [] : [RECEIPT]), ...[...files.keys()].filter((name) => !isFree(name))];
  if (foreign.length) {
    throw new Advice(
      `Nothing was written, as these files in ${folder} are not the game's own, or have been changed: ${foreign.join(", ")}.\n` +
        `Move them away, or export to a folder of its own, such as ${join(folder, "derby-days")}.`,
    );
  }
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (PART.test(name)) rmSync(join(folder, name));
  writeReceipt(folder, { files: own, pending: digests });
  for (const [name, content] of files) writeWhole(folder, name, content);
  for (const name of Object.keys(own)) if (!files.has(name)) rmSync(join(folder, name));
  writeReceipt(folder, { files: digests });
  return files.size;
}
