import { GOLD, HEART, INK, STAR, WHITE } from "./palette.js";
import type { Pen } from "./pen.js";

const EMBLEMS = {
  heart: HEART,
  star: STAR,
  moon: "M4-10A10 10 0 1 0 9 5A8.5 8.5 0 0 1 4-10Z",
  diamond: "M0-11L8.5 0 0 11-8.5 0Z",
};

/**
 * How a pony and its rider look. It is plain data, so it can be stored and sent as JSON, and any value of one field
 * goes with any value of another.
 */
export interface Look {
  /** `shade` is for the far legs and dapples. */
  coat: { colour: string; shade: string; muzzle: string; hoof: string };
  marking: "none" | "blaze" | "star" | "dapples" | "patches";
  socks: boolean;
  freckles: boolean;
  eyes: { colour: string; lashes: boolean };
  /** The forelock and the tail match it. */
  mane: { colour: string; streak: string; style: "shaggy" | "curly" | "spiky" | "flowing" };
  /** The saddle cloth and straps, whose colour and emblem also stand for the pony on tokens. `trim` is the emblem's colour. */
  tack: { colour: string; trim: string; emblem: keyof typeof EMBLEMS; ornament: "none" | "bow" | "flower" };
  rider: {
    skin: string;
    hair: string;
    hairStyle: "bunches" | "curls" | "tufts" | "plait";
    jacket: string;
    helmet: string;
  };
}

/** The four ponies in the box: chestnut, dapple grey, black and palomino. */
export const LOOKS: Look[] = [
  {
    coat: { colour: "#e08a48", shade: "#c06c34", muzzle: "#ffe0c2", hoof: "#7d4e2d" },
    marking: "blaze",
    socks: true,
    freckles: true,
    eyes: { colour: "#b5682a", lashes: false },
    mane: { colour: "#a3461f", streak: "#d46c30", style: "shaggy" },
    tack: { colour: "#d8352f", trim: WHITE, emblem: "heart", ornament: "none" },
    rider: { skin: "#ffd5b3", hair: "#f0a436", hairStyle: "bunches", jacket: "#d8352f", helmet: "#d8352f" },
  },
  {
    coat: { colour: "#e6e9f1", shade: "#b9c0d4", muzzle: "#fbd9dc", hoof: "#6f7f99" },
    marking: "dapples",
    socks: false,
    freckles: false,
    eyes: { colour: "#3f8fe0", lashes: false },
    mane: { colour: "#8e9cc4", streak: "#c3cdea", style: "curly" },
    tack: { colour: "#246bcb", trim: WHITE, emblem: "star", ornament: "bow" },
    rider: { skin: "#b5754a", hair: "#33231c", hairStyle: "curls", jacket: "#246bcb", helmet: "#246bcb" },
  },
  {
    coat: { colour: "#6a627c", shade: "#4d465c", muzzle: "#c4b5c9", hoof: "#cfc8bb" },
    marking: "star",
    socks: true,
    freckles: false,
    eyes: { colour: "#e0a02c", lashes: false },
    mane: { colour: "#2d2839", streak: "#7568a8", style: "spiky" },
    tack: { colour: GOLD, trim: INK, emblem: "moon", ornament: "none" },
    rider: { skin: "#f7c79c", hair: "#5a3722", hairStyle: "tufts", jacket: GOLD, helmet: GOLD },
  },
  {
    coat: { colour: "#f7c96e", shade: "#dfa64c", muzzle: "#ffeed2", hoof: "#b97c48" },
    marking: "none",
    socks: false,
    freckles: false,
    eyes: { colour: "#a066d8", lashes: true },
    mane: { colour: "#fffaea", streak: "#f6d9a8", style: "flowing" },
    tack: { colour: "#8547c2", trim: WHITE, emblem: "diamond", ornament: "flower" },
    rider: { skin: "#dda06f", hair: "#7a3f1e", hairStyle: "plait", jacket: "#8547c2", helmet: "#8547c2" },
  },
];

/** About 20 across, about the origin. */
export function drawEmblem(pen: Pen, { tack }: Look): void {
  pen.fill(EMBLEMS[tack.emblem], tack.trim);
}
