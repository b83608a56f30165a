import type { Face } from "../../../engine/rules.js";
import { grammar } from "../../grammar.js";

const { plural } = grammar("pl");

/** A whole number with its noun, in the forms that follow 1, 2 and 5. */
export const count = (value: number, one: string, few: string, many: string): string =>
  plural(value, { one: `# ${one}`, few: `# ${few}`, other: `# ${many}` });

const THROWN = ["jedynkę", "dwójkę", "trójkę", "czwórkę", "piątkę", "szóstkę"];

/** In the accusative, as it follows "wyrzuca". */
export const face = (shown: Face): string => (shown === "horseshoe" ? "podkowę" : THROWN[shown - 1]);
/** An expected score may be a fraction, which has a form of its own. */
export const points = (value: number): string =>
  plural(value, { one: "# punkt", few: "# punkty", many: "# punktów", other: "# punktu" });
export const faults = (value: number): string => count(value, "punkt karny", "punkty karne", "punktów karnych");
export const turns = (value: number): string => count(value, "kolejka", "kolejki", "kolejek");
export const spaces = (value: number): string => count(value, "pole", "pola", "pól");
export const rosettes = (value: number): string => count(value, "kotylion", "kotyliony", "kotylionów");
