import english from "./english.js";
import type englishMore from "./english-more.js";

/** English sets the shape, so a phrase that another language lacks fails the type check. */
export type Words = typeof english & { direction?: "rtl" };
export type MoreWords = typeof englishMore;
/** What each file in `languages` has. */
export type Language = Words & { more: MoreWords };

/** Has the rest of English, once a screen that needs it has been fetched. */
export const fetched: { more?: MoreWords } = {};

/** The first of these language tags that we have, if any. */
export function supported(tags: readonly string[]): string | undefined {
  return tags.map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0]).find((code) => LANGUAGES.includes(code));
}

export async function loadWords(code: string): Promise<Words> {
  return code === "en" ? english : (await import(`./languages/${code}.ts`)).default;
}

/** The language of the page around `element`, through any shadow roots. */
export function pageLanguage(element: Element): string | undefined {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? parent.getAttribute("lang") || pageLanguage(parent) : undefined;
}

export { english };
