import { parseArgs } from "node:util";
import { Advice } from "./advice.mjs";
import { checkRelay } from "./site.mjs";

export const HELP = `Derby Days: two horse board games for the browser.

Usage:
  derby-days [--port PORT] [--host [ADDRESS]]   serve the game, with a relay for playing on several devices
  derby-days export DIR [--relay URL]           write the static site to DIR

Options:
  --port PORT       the port to serve on (default 8080, or the next free one; 0 picks any)
  --host [ADDRESS]  the address to serve on; with none, the whole home network
  --origin ORIGIN   a public address of this server, as behind a proxy; may be given again
  --relay URL       an MQTT broker for the page to use: ws://…, wss://…, or a path on its origin
  --no-relay        serve with no relay
  --help            show this text
  --version         show the version`;

/** @param {string[]} words */
function parse(words) {
  // `--host` may stand alone, which parseArgs has no way to say.
  const args = words.map((word, at) =>
    word === "--host" && (words[at + 1] ?? "-").startsWith("-") ? "--host=0.0.0.0" : word,
  );
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        port: { type: "string" },
        host: { type: "string" },
        origin: { type: "string", multiple: true },
        relay: { type: "string" },
        "no-relay": { type: "boolean" },
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
      },
    });
  } catch (error) {
    throw new Advice(`${/** @type {Error} */ (error).message.split(". ")[0]}. See --help.`);
  }
}

/** @param {string} text */
function checkOrigin(text) {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Advice(
    `--origin must be a scheme and a host with no path, such as https://games.example.org, not "${text}".`,
  );
}

/** @param {string[]} words */
export function readOptions(words) {
  const { values, positionals } = parse(words);
  const { port } = values;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
    throw new Advice(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }
  if (values["no-relay"] && values.relay !== undefined) throw new Advice("Give --relay or --no-relay, not both.");
  const named = values.relay === undefined ? undefined : checkRelay(values.relay);
  return {
    ...values,
    port: port === undefined ? undefined : Number(port),
    relay: values["no-relay"] ? /** @type {const} */ (false) : named,
    origins: (values.origin ?? []).map(checkOrigin),
    positionals,
  };
}
