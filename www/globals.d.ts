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
/** False in a development build. */
declare const OFFLINE: boolean;

declare module "*.css" {
  const text: string;
  export default text;
}
