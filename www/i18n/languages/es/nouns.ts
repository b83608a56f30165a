import type { Face } from "../../../engine/rules.js";
import { grammar } from "../../grammar.js";

const { count } = grammar("es");

export const face = (shown: Face): string => (shown === "horseshoe" ? "la herradura" : `un ${shown}`);
export const points = (value: number): string => count(value, "punto", "puntos");
export const faults = (value: number): string => count(value, "falta", "faltas");
export const turns = (value: number): string => count(value, "turno", "turnos");
export const rosettes = (value: number): string => count(value, "escarapela", "escarapelas");
