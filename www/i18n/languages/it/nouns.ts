import type { Face } from "../../../engine/rules.js";
import { grammar } from "../../grammar.js";

const { count, number } = grammar("it");

export const face = (shown: Face): string => (shown === "horseshoe" ? "il ferro di cavallo" : `un ${shown}`);
export const points = (value: number): string => count(value, "punto", "punti");
export const faults = (value: number): string => `${number(value, 1)} penalità`;
export const turns = (value: number): string => count(value, "turno", "turni");
export const rosettes = (value: number): string => count(value, "coccarda", "coccarde");
