// Which pages may use the relay.

import { isIP } from "node:net";
import { hostname } from "node:os";

/** Names that nobody can have in the public DNS: those with no dot, and those in a domain for private use. */
const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|localdomain|lan|home|home\.arpa|internal|test)$/;

/** @param {string} address */
export const isLoopback = (address) => /^(::ffff:)?127\.|^::1$/.test(address);

/** @param {string} text */
function parsed(text) {
  return URL.canParse(text) ? new URL(text) : undefined;
}

/**
 * A stranger's page can point a name of its own at this server, and is then of the same origin as far as `Host` tells.
 * So a public name counts only if the owner has given it. Headers such as `X-Forwarded-Host` are never believed.
 * @param {import("node:http").IncomingMessage} request
 * @param {string[]} given origins
 */
export function isOurs({ headers: { host = "", origin } }, given) {
  if (origin !== undefined && given.includes(origin)) return true;
  const page = parsed(origin ?? `http://${host}`);
  // The page's scheme decides which port may be left out.
  if (!page?.protocol.startsWith("http") || page.host !== parsed(`${page.protocol}//${host}`)?.host) return false;
  const name = page.hostname.replace(/^\[|[\].]$/g, "");
  if (isIP(name) || PRIVATE_NAME.test(name) || name === hostname().toLowerCase()) return true;
  // A program sends no origin, and neither does a page that reads from its own.
  return origin === undefined && given.some((each) => new URL(each).hostname === name);
}
