import type { Face } from "../../../engine/rules.js";
import { grammar } from "../../grammar.js";

/** The digits are those on the board's rails and spaces. */
export const { plural, all, any, percent, chance, number, when } = grammar("ar-u-nu-latn");

/** Keeps a name or a file's name in another script from reordering the sentence around it. */
export const own = (text: string): string => `\u2068${text}\u2069`;

/** A noun as it is after 1, as a pair, after 3 to 10, and after 11 to 99. Zero and hundreds take the bare singular. */
const counted =
  (singular: string, one: string, two: string, few: string, many = singular) =>
  (value: number): string =>
    plural(value, { zero: `# ${singular}`, one, two, few: `# ${few}`, many: `# ${many}`, other: `# ${singular}` });

export const face = (shown: Face): string => (shown === "horseshoe" ? "الحدوة" : `${shown}`);
export const points = counted("نقطة", "نقطة واحدة", "نقطتان", "نقاط");
export const faults = counted("خطأ", "خطأ واحد", "خطآن", "أخطاء");
export const turns = counted("دور", "دور واحد", "دوران", "أدوار", "دورًا");
export const spaces = counted("خانة", "خانة واحدة", "خانتان", "خانات");
export const hurdles = counted("حاجز", "حاجز واحد", "حاجزان", "حواجز", "حاجزًا");
export const rosettes = counted("وسام", "وسام واحد", "وسامان", "أوسمة", "وسامًا");
export const ponies = counted("مهر", "مهر واحد", "مهران", "مهور", "مهرًا");
export const games = counted("لعبة", "لعبة واحدة", "لعبتان", "ألعاب");
/** After a preposition, or as an object. */
export const ofGames = counted("لعبة", "لعبة واحدة", "لعبتين", "ألعاب");
export const courses = counted("مسار", "مسار واحد", "مساران", "مسارات", "مسارًا");
export const minutes = counted("دقيقة", "دقيقة واحدة", "دقيقتان", "دقائق");
export const prints = counted("أثر", "أثر واحد", "أثران", "آثار", "أثرًا");
export const children = counted("طفل", "طفل واحد", "طفلان", "أطفال", "طفلًا");

/** These hurdles, by their numbers, after a preposition. */
export const theHurdles = (indexes: number[]): string =>
  `${plural(indexes.length, { one: "الحاجز", two: "الحاجزين", other: "الحواجز" })} ${all(indexes.map(String))}`;
