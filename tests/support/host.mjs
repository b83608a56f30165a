// A static host on the loopback address, whose files, headers and mistakes a test can change as it runs.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { MEDIA_TYPES } from "../../cli/server.mjs";

export const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

export async function startHost() {
  const files = new Map();
  const server = createServer((request, response) => {
    const path = String(request.url).split("?")[0].replace(/\/$/, "/index.html");
    host.requests.push(path);
    if (host.meddle?.(path, response)) return;
    const body = files.get(path);
    response.writeHead(body === undefined && path !== "/favicon.ico" ? 404 : 200, {
      "content-type": MEDIA_TYPES[extname(path)] ?? "text/plain",
      ...host.headers,
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    origin: `http://127.0.0.1:${Object(server.address()).port}`,
    files,
    headers: {},
    /** @type {string[]} */
    requests: [],
    /** Answers a request in the host's place by returning true. @type {Function | null} */
    meddle: null,
    /** Puts a folder at `prefix`, in place of what was there, and returns its address. @param {string} prefix @param {string} folder */
    publish(prefix, folder) {
      for (const path of files.keys())
        if (path.startsWith(prefix) && !path.slice(prefix.length).includes("/")) files.delete(path);
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        if (entry.isDirectory()) host.publish(`${prefix}${entry.name}/`, join(folder, entry.name));
        else files.set(prefix + entry.name, readFileSync(join(folder, entry.name)));
      }
      return host.origin + prefix;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
