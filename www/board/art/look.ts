import { HAIRDOS, type Hairdo, MANES, type Mane } from "./cast/manes.js";
import { drawMarks, type Mark } from "./marks.js";
import { GOLD, HEART, INK, STAR, WHITE } from "./palette.js";
import type { Pen } from "./pen.js";

/** Where marks go. Each has the origin of the part that it is named after. `coat` and `face` lie under all else. */
type Anchor = keyof Mane | "coat" | "cloth" | "neck" | "hoof" | "face" | "head" | "riderFace" | "helmet";

/** A marking, or something to wear. */
export type Worn = Partial<Record<Anchor, Mark[]>>;

/**
 * How a pony and its rider look. It is plain data that carries its own shapes, so that drawing it needs no wardrobe, and
 * any value of one field goes with any value of another.
 */
export interface Look {
  /** `shade` is for the far legs and dapples. `patch` is for markings, if white would not show. */
  coat: { colour: string; shade: string; muzzle: string; hoof: string; patch?: string };
  socks: boolean;
  freckles: boolean;
  eyes: { colour: string; lashes: boolean };
  /** The forelock and the tail match it. */
  mane: { colour: string; streak: string; style: Mane };
  /** The saddle cloth and straps, whose colour and emblem also stand for the pony on tokens. `trim` is the emblem's colour. */
  tack: { colour: string; trim: string; emblem: string };
  rider: { skin: string; hair: string; hairdo: Hairdo; jacket: string; helmet: string };
  /** By the slot of the wardrobe that each comes from. Later ones lie over earlier ones. */
  worn: Partial<Record<string, Worn>>;
  /** The size of wings that it always has. Those of a horseshoe leap are 1. */
  wings?: number;
}

export const EMBLEMS = {
  heart: HEART,
  star: STAR,
  moon: "M4-10A10 10 0 1 0 9 5A8.5 8.5 0 0 1 4-10Z",
  diamond: "M0-11L8.5 0 0 11-8.5 0Z",
};

const DAPPLES: Mark[] = [
  ["line", "M8 8h.1M-30 21h.1M27 16h.1", "shade", 4.4],
  ["line", "M-39 17h.1M17 14h.1M27 7h.1M-12 18h.1", "shade", 6],
];

export const MARKINGS = {
  blaze: { face: [["fill", "M-1-30H15C9-14 10 2 28 10L6 17C10 4 6-14-1-30Z", "patch"]] },
  star: { face: [["fill", "M7-21L9-16 14-15 10-12 11-6 7-9 3-6 4-12 0-15 5-16Z", "patch"]] },
  dapples: { coat: DAPPLES },
} satisfies Record<string, Worn>;

/** What is worn by the near ear, in the colour of the tack, with a gold middle. */
export function clip(outline: string): Worn {
  const marks: Mark[] = [
    ["shape", outline, "tack"],
    ["line", "M0 0h.1", GOLD, 7.2],
  ];
  return { head: [{ x: -29, y: -23, turn: -0.6, marks }] };
}

export const BOW = "M0-2Q-15-15-15 0Q-15 15 0 2Q15 15 15 0Q15-15 0-2Z";
export const FLOWER = "M-4-5A5 5 0 1 1 4-5A5 5 0 1 1 6 2A5 5 0 1 1 0 6A5 5 0 1 1-6 2A5 5 0 1 1-4-5Z";

/** The four ponies in the box: chestnut, dapple grey, black and palomino. */
export const LOOKS: Look[] = [
  {
    coat: { colour: "#e08a48", shade: "#c06c34", muzzle: "#ffe0c2", hoof: "#7d4e2d" },
    socks: true,
    freckles: true,
    eyes: { colour: "#b5682a", lashes: false },
    mane: { colour: "#a3461f", streak: "#d46c30", style: MANES.shaggy },
    tack: { colour: "#d8352f", trim: WHITE, emblem: EMBLEMS.heart },
    rider: { skin: "#ffd5b3", hair: "#f0a436", hairdo: HAIRDOS.bunches, jacket: "#d8352f", helmet: "#d8352f" },
    worn: { marking: MARKINGS.blaze },
  },
  {
    coat: { colour: "#e6e9f1", shade: "#b9c0d4", muzzle: "#fbd9dc", hoof: "#6f7f99" },
    socks: false,
    freckles: false,
    eyes: { colour: "#3f8fe0", lashes: false },
    mane: { colour: "#8e9cc4", streak: "#c3cdea", style: MANES.curly },
    tack: { colour: "#246bcb", trim: WHITE, emblem: EMBLEMS.star },
    rider: { skin: "#b5754a", hair: "#33231c", hairdo: HAIRDOS.curls, jacket: "#246bcb", helmet: "#246bcb" },
    worn: { marking: MARKINGS.dapples, clip: clip(BOW) },
  },
  {
    coat: { colour: "#6a627c", shade: "#4d465c", muzzle: "#c4b5c9", hoof: "#cfc8bb" },
    socks: true,
    freckles: false,
    eyes: { colour: "#e0a02c", lashes: false },
    mane: { colour: "#2d2839", streak: "#7568a8", style: MANES.spiky },
    tack: { colour: GOLD, trim: INK, emblem: EMBLEMS.moon },
    rider: { skin: "#f7c79c", hair: "#5a3722", hairdo: HAIRDOS.tufts, jacket: GOLD, helmet: GOLD },
    worn: { marking: MARKINGS.star },
  },
  {
    coat: { colour: "#f7c96e", shade: "#dfa64c", muzzle: "#ffeed2", hoof: "#b97c48" },
    socks: false,
    freckles: false,
    eyes: { colour: "#a066d8", lashes: true },
    mane: { colour: "#fffaea", streak: "#f6d9a8", style: MANES.flowing },
    tack: { colour: "#8547c2", trim: WHITE, emblem: EMBLEMS.diamond },
    rider: { skin: "#dda06f", hair: "#7a3f1e", hairdo: HAIRDOS.plait, jacket: "#8547c2", helmet: "#8547c2" },
    worn: { clip: clip(FLOWER) },
  },
];

/** About 20 across, about the origin. */
export function drawEmblem(pen: Pen, { tack }: Look): void {
  pen.fill(tack.emblem, tack.trim);
}

export function drawWorn(pen: Pen, { worn, coat, tack }: Look, anchor: Anchor): void {
  for (const slot in worn) {
    const marks = worn[slot]?.[anchor];
    if (marks) drawMarks(pen, marks, { tack: tack.colour, shade: coat.shade, patch: coat.patch ?? WHITE });
  }
}
