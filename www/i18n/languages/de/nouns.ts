import type { Face } from "../../../engine/rules.js";
import { grammar } from "../../grammar.js";

const { count } = grammar("de");

export const face = (shown: Face): string => (shown === "horseshoe" ? "das Hufeisen" : `eine ${shown}`);
export const points = (value: number): string => count(value, "Punkt", "Punkte");
export const faults = (value: number): string => count(value, "Fehlerpunkt", "Fehlerpunkte");
export const turns = (value: number): string => count(value, "Zug", "Züge");
export const rosettes = (value: number): string => count(value, "Schleife", "Schleifen");
