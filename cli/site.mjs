// The files of the built site, with the relay that its page is to use.

import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { Advice } from "./advice.mjs";

/** The site is one flat folder. @param {string} folder */
export async function siteFiles(folder) {
  return (await readdir(folder, { withFileTypes: true })).filter((entry) => entry.isFile()).map(({ name }) => name);
}

/** Throws unless it is a `ws:` or `wss:` address, or a path on the page's origin. @param {string} relay */
export function checkRelay(relay) {
  if (/^\/(?!\/)[^\s\\#]*$/.test(relay)) return relay;
  const url = URL.canParse(relay) ? new URL(relay) : undefined;
  if (!url || !/^wss?:$/.test(url.protocol) || !/^([\w.-]+|\[.+\])$/.test(url.hostname) || url.hash)
    throw new Advice(
      `--relay must be a broker's address, such as wss://example.org/mqtt, or a path, such as /mqtt, not "${relay}".`,
    );
  if (url.username || url.password)
    throw new Advice("--relay cannot hold a name or a password, since every visitor can read it.");
  return url.href;
}

/** The directive that a content policy needs for it. @param {string} relay */
export function connectSource(relay) {
  if (relay.startsWith("/")) return "connect-src 'self'";
  const { origin, protocol, hostname } = new URL(relay);
  // A policy has no way to name an IPv6 address.
  return `connect-src 'self' ${hostname.startsWith("[") ? protocol : origin}`;
}

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** As scripts/lib/site.mjs has told the service worker. @param {string} page */
const revisionOf = (page) => createHash("sha256").update(page).digest("hex").slice(0, 12);

/** @param {string} page @param {string} relay */
function pageWith(page, relay) {
  const policy = `<meta http-equiv="Content-Security-Policy" content="${connectSource(relay)}">`;
  return page
    .replace(/<meta charset[^>]*>/, (charset) => `${charset}\n    ${policy}`)
    .replace("<derby-days", (tag) => `${tag} relay="${escaped(relay)}"`);
}

/**
 * The service worker names the page's revision, so it changes with the relay, and browsers replace the page that they keep.
 * @param {string} folder @param {string} name @param {string} [relay]
 */
export async function siteFile(folder, name, relay) {
  const content = await readFile(join(folder, name));
  if (!relay || !["index.html", "sw.js"].includes(name)) return content;
  const built = await readFile(join(folder, "index.html"), "utf8");
  const page = pageWith(built, relay);
  return name === "sw.js" ? String(content).replace(revisionOf(built), revisionOf(page)) : page;
}
