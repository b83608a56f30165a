import englishMore from "./english-more.js";
import { fetched, type Language, type Words } from "./words.js";

fetched.more = englishMore;

/** The words of the screens that load on demand. Other languages come whole, and English fetches these with those screens. */
export function more(words: Words): Language["more"] {
  return (words as Partial<Language>).more ?? englishMore;
}
