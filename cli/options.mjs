import { parseArgs } from "node:util";
import { Advice } from "./advice.mjs";

export const HELP = `Derby Days: two horse board games for the browser.

Usage:
  derby-days [--port PORT] [--host [ADDRESS]]   serve the game
  derby-days export DIR                         write the static site to DIR

Options:
  --port PORT       the port to serve on (default 8080, or the next free one; 0 picks any)
  --host [ADDRESS]  the address to serve on; with none, the whole home network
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
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
      },
    });
  } catch (error) {
    throw new Advice(`${/** @type {Error} */ (error).message.split(". ")[0]}. See --help.`);
  }
}

/** @param {string[]} words */
export function readOptions(words) {
  const { values, positionals } = parse(words);
  const { port } = values;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
    throw new Advice(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }
  return { ...values, port: port === undefined ? undefined : Number(port), positionals };
}
