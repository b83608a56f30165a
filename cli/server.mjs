import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { extname, join } from "node:path";
import { Advice } from "./advice.mjs";

/** @type {Record<string, string>} */
export const MEDIA_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
  ".txt": "text/plain; charset=utf-8",
};

/** The site is one flat folder. @param {string} folder */
export async function siteFiles(folder) {
  return (await readdir(folder, { withFileTypes: true })).filter((entry) => entry.isFile()).map(({ name }) => name);
}

/** @param {string} folder @returns {import("node:http").RequestListener} */
function answerFrom(folder) {
  return async ({ method, url = "" }, response) => {
    /** @param {number} status @param {string | Buffer} body */
    const send = (status, body, type = "text/plain") => {
      response.writeHead(status, {
        "content-type": type,
        "cache-control": "no-cache",
        "x-content-type-options": "nosniff",
      });
      response.end(body);
    };
    if (method !== "GET" && method !== "HEAD") return send(405, "Only GET and HEAD are served.");
    const name = url.split("?")[0].slice(1) || "index.html";
    try {
      // A path is compared with the site's names and never resolved, so none can lead outside.
      if (!(await siteFiles(folder)).includes(name)) return send(404, "Not found.");
      send(200, await readFile(join(folder, name)), MEDIA_TYPES[extname(name)] ?? "application/octet-stream");
    } catch {
      send(500, "The site's files cannot be read.");
    }
  };
}

/** @param {import("node:http").Server} server @param {string} host @param {number} port @param {number} spares */
async function listen(server, host, port, spares) {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code !== "EADDRINUSE")
      throw new Advice(`Cannot serve on ${host}, port ${port}: ${message}. Check --host and --port.`);
    if (!spares)
      throw new Advice(`Port ${port} is already in use. Stop what is using it, or pick another with --port.`);
    console.log(`Port ${port} is already in use, so trying ${port + 1}. Each port has its own saved games.`);
    await listen(server, host, port + 1, spares - 1);
  }
}

/**
 * Serves the site, and prints and returns its address.
 * @param {string} folder @param {{ port?: number, host?: string }} options
 */
export async function serveAndTell(folder, { port, host }, usualPort = 8080) {
  const server = createServer(answerFrom(folder));
  await listen(server, host || "127.0.0.1", port ?? usualPort, port === undefined ? 10 : 0);
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @param {string} name */
  const at = (name) => `http://${name.includes(":") ? `[${name}]` : name}:${bound.port}/`;
  const everywhere = host === "0.0.0.0" || host === "::";
  const address = at(!host || everywhere ? "localhost" : host);
  console.log(`Derby Days is at ${address}`);
  if (everywhere) {
    const cards = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
    for (const card of cards)
      if (card.family === "IPv4" && !card.internal) console.log(`On your network:  ${at(card.address)}`);
  } else if (!host) {
    console.log("To play on a tablet on your network, add --host (with npm: npm start -- --host).");
  }
  return address;
}
