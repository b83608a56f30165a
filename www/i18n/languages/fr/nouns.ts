import type { Face } from "../../../engine/rules.js";
import { grammar } from "../../grammar.js";

const { count } = grammar("fr-FR");

export const face = (shown: Face): string => (shown === "horseshoe" ? "le fer à cheval" : `un ${shown}`);
export const points = (value: number): string => count(value, "point", "points");
export const faults = (value: number): string => count(value, "point de pénalité", "points de pénalité");
export const turns = (value: number): string => count(value, "tour", "tours");
