#!/usr/bin/env node
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Advice, main } from "./advice.mjs";
import { exportSite } from "./export.mjs";
import { HELP, readOptions } from "./options.mjs";
import { serveAndTell } from "./server.mjs";
import { connectSource } from "./site.mjs";

const site = fileURLToPath(new URL("../dist", import.meta.url));

main(async () => {
  const options = readOptions(process.argv.slice(2));
  const [command, folder, ...more] = options.positionals;
  if (options.help) return console.log(HELP);
  if (options.version)
    return console.log(JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).version);
  if (!existsSync(site)) throw new Advice("The game has not been built. In its folder, run: npm run build");
  if (command === undefined) return void (await serveAndTell(site, options));
  if (command !== "export") throw new Advice(`There is no command "${command}". See --help.`);
  if (!folder || more.length) throw new Advice("export takes one folder: derby-days export DIR");
  const relay = options.relay || undefined;
  const count = await exportSite(site, folder, relay).catch((error) => {
    throw error.syscall ? new Advice(`Cannot write to ${folder}: ${error.message}`) : error;
  });
  console.log(`Wrote ${count} files to ${folder}. Upload that folder to any static host.`);
  if (!relay) return;
  console.log(
    `Its page uses the relay at ${relay}. If your host sends a content policy, that needs: ${connectSource(relay)}`,
  );
  if (relay.startsWith("ws:")) console.log("A page on https:// cannot use a ws: address. It needs wss:.");
});
