import { once } from "node:events";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { extname } from "node:path";
import { Advice } from "./advice.mjs";
import { isLoopback } from "./relay/origins.mjs";
import { siteFile, siteFiles } from "./site.mjs";

const RELAY_PATH = "/relay";
/** Beyond the relay's own, for those who are fetching the game or being refused. */
const SPARE_CONNECTIONS = 1000;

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

/** @param {import("node:http").IncomingMessage} request */
const pathOf = ({ url = "" }) => url.split("?")[0];

/**
 * @param {string} folder @param {string | undefined} relay what the page is to use
 * @param {import("./relay.mjs").Relay} [builtIn] @returns {import("node:http").RequestListener}
 */
function answerFrom(folder, relay, builtIn) {
  return async (request, response) => {
    const { method } = request;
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
    if (builtIn && pathOf(request) === RELAY_PATH) return builtIn.answer(request, response);
    const name = pathOf(request).slice(1) || "index.html";
    try {
      // A path is compared with the site's names and never resolved, so none can lead outside.
      if (!(await siteFiles(folder)).includes(name)) return send(404, "Not found.");
      send(200, await siteFile(folder, name, relay), MEDIA_TYPES[extname(name)] ?? "application/octet-stream");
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

/** @param {string} name @param {number} port */
const originAt = (name, port) => new URL(`http://${name.includes(":") ? `[${name}]` : name}:${port}`).origin;

/** @param {string} address */
const isEverywhere = (address) => address === "0.0.0.0" || address === "::";

/**
 * The origins at which a device on the network can reach a server.
 * @param {{ address: string, port: number }} bound @param {ReturnType<typeof networkInterfaces>} interfaces
 */
export function networkOrigins({ address, port }, interfaces = networkInterfaces()) {
  if (!isEverywhere(address)) return isLoopback(address) ? [] : [originAt(address, port)];
  const cards = Object.values(interfaces).flatMap((each) => each ?? []);
  const usable = cards.filter((card) => card.family === "IPv4" && !card.internal).map((card) => card.address);
  // A home's router gives out 192.168, and a container's bridge or a lone cable seldom does.
  const rank = (/** @type {string} */ each) => (/^192\.168\./.test(each) ? 0 : /^(172|169)\./.test(each) ? 2 : 1);
  return usable.sort((one, other) => rank(one) - rank(other)).map((each) => originAt(each, port));
}

/** @typedef {{ port?: number, host?: string, relay?: string | false, origins?: string[] }} Options */

/** @param {import("node:http").Server} server @param {Options} options */
async function addRelay(server, { host, origins = [] }) {
  // Not imported sooner, since `npm start` loads this file before it installs the packages.
  const { Relay, refuseUpgrade } = await import("./relay.mjs");
  const bound = () => /** @type {import("node:net").AddressInfo} */ (server.address());
  let told = false;
  const relay = new Relay({
    get origins() {
      return host ? [...origins, originAt(host, bound().port)] : origins;
    },
    reachableAt: () => [...origins, ...networkOrigins(bound())],
    proxied: origins.length > 0,
    onForeign(origin) {
      if (!told)
        console.log(`The relay refused a page of ${JSON.stringify(origin)}. If that is yours, add it with --origin.`);
      told = true;
    },
  });
  server.maxConnections = relay.limits.connections + SPARE_CONNECTIONS;
  server.on("upgrade", (request, wire, head) =>
    pathOf(request) === RELAY_PATH
      ? relay.upgrade(request, wire, head)
      : refuseUpgrade(wire, "404 Not Found", "Not found."),
  );
  return relay;
}

/**
 * Serves the site, and prints and returns its address.
 * @param {string} folder @param {Options} options With no `relay`, it has the built-in one.
 */
export async function serveAndTell(folder, options, usualPort = 8080) {
  const { port, host, relay } = options;
  const server = createServer();
  const builtIn = relay === undefined ? await addRelay(server, options) : undefined;
  server.on("request", answerFrom(folder, builtIn ? RELAY_PATH : relay || undefined, builtIn));
  await listen(server, host || "127.0.0.1", port ?? usualPort, port === undefined ? 10 : 0);
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  const everywhere = isEverywhere(bound.address);
  const address = `${originAt(!host || everywhere ? "localhost" : host, bound.port)}/`;
  console.log(`Derby Days is at ${address}`);
  if (everywhere) for (const origin of networkOrigins(bound)) console.log(`On your network:  ${origin}/`);
  else if (!host) console.log("To play on a tablet on your network, add --host (with npm: npm start -- --host).");
  return address;
}
