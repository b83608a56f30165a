// Filled in by scripts/lib/site.mjs.

declare const RULES_WASM: string;
declare const FULL_WASM: string;
declare const WORKER_SCRIPT: string;
declare const BASIC_FONT: string;
declare const WESTERN_FONT: string;
declare const CENTRAL_FONT: string;
declare const FONT_RANGES: Record<"basic" | "western" | "central", string>;
/** English, and the codes of the files in www/i18n/languages. */
declare const LANGUAGES: string[];
/** What our page says when the game cannot load, with "{file}" for the file's address: in English, and by language. */
declare const CANNOT_LOAD: string;
declare const CANNOT_LOAD_IN: Record<string, { direction: string; text: string } | undefined>;
/** False in a development build. */
declare const OFFLINE: boolean;

declare module "*.css" {
  const text: string;
  export default text;
}
