// The languages as the build sees them, and what a page says in each when the game cannot run.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { root } from "./run.mjs";

const i18n = join(root, "www", "i18n");
export const languageFolder = join(i18n, "languages");
/** A folder beside one of these files holds its parts. */
export const languageFiles = readdirSync(languageFolder).filter((file) => file.endsWith(".ts"));
export const LANGUAGES = ["en", ...languageFiles.map((file) => basename(file, ".ts"))];

/** @typedef {{ noScript: string, cannotLoad(file: string): string }} Start */

/** Each language whole, English first. @returns {Promise<{ code: string, direction?: string, more: { start: Start } }[]>} */
export async function readLanguages() {
  const others = LANGUAGES.slice(1);
  const contents = [
    'import english from "./english.ts"; import more from "./english-more.ts";',
    ...others.map((code) => `import ${code} from "./languages/${code}.ts";`),
    `export default [{ ...english, more }, ${others}];`,
  ].join("\n");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: i18n },
    bundle: true,
    format: "esm",
    write: false,
  });
  const script = `${outputFiles[0].text}//# sourceURL=languages`;
  return (await import(`data:text/javascript,${encodeURIComponent(script)}`)).default;
}

/** @param {string} text */
const escaped = (text) => text.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Our page has only English in it, and fetches the rest when it is in trouble. */
export async function startSentences() {
  const [english, ...others] = await readLanguages();
  const noScript = others.map(
    ({ code, direction = "ltr", more }) => `<p lang="${code}" dir="${direction}">${escaped(more.start.noScript)}</p>`,
  );
  return {
    noScript: escaped(english.more.start.noScript),
    cannotLoad: english.more.start.cannotLoad("{file}"),
    /** With no script, nothing can tell which language is wanted. So this has them all. */
    noScriptPage: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Derby Days</title>${noScript.join("")}</html>`,
    cannotLoadIn: Object.fromEntries(
      others.map(({ code, direction = "ltr", more }) => [code, { direction, text: more.start.cannotLoad("{file}") }]),
    ),
  };
}
