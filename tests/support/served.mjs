// The published command with its built-in relay, on loopback. It is a process of its own, so that a restart forgets everything.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { root } from "../../scripts/lib/run.mjs";

async function serve(...options) {
  const command = spawn(process.execPath, [join(root, "cli", "derby-days.mjs"), ...options], { stdio: "pipe" });
  let printed = "";
  command.stderr.pipe(process.stderr);
  const port = await new Promise((resolve, reject) => {
    command.stdout.on("data", (text) => {
      printed += text;
      const [, found] = /:(\d+)\/\n/.exec(printed) ?? [];
      if (found) resolve(found);
    });
    command.on("exit", () => reject(new Error(`The server ended: ${printed}`)));
  });
  return { command, port };
}

export async function startServed() {
  let { command, port } = await serve("--port", "0");
  return {
    port,
    site: `http://127.0.0.1:${port}/`,
    async stop() {
      if (command.kill()) await once(command, "exit");
    },
    /** On the same port, after `stop`. */
    async start(...options) {
      ({ command } = await serve("--port", port, ...options));
    },
  };
}
