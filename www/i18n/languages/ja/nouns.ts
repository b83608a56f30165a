import type { Face } from "../../../engine/rules.js";
import { grammar } from "../../grammar.js";

export const { all, percent, chance, number, when } = grammar("ja-JP");

/** Intl joins with a comma or with kanji. A child says "と" and "か". */
export const and = (items: string[]): string => items.join("と ");
export const or = (items: string[]): string => items.join("か ");

export const face = (shown: Face): string => (shown === "horseshoe" ? "ていてつ" : `${shown}`);
export const points = (value: number): string => `${number(value, 1)}てん`;
export const faults = (value: number): string => `げんてん${number(value, 1)}`;
export const turns = (value: number): string => `${number(value, 1)}かい`;
export const spaces = (value: number): string => `${number(value)}マス`;
export const rosettes = (value: number): string => `ロゼット ${number(value)}こ`;
export const theHurdles = (indexes: number[]): string => `${and(indexes.map((index) => `${index}ばん`))}の ハードル`;
