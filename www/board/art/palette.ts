// Every colour of the board. Light comes from the top left.

export const INK = "#4b3226";
export const OUTLINE = 2.8;
export const SHADOW = "#2c4a1c30";
/** Laid over any colour, on the side away from the light. */
export const SHADE = "#3a1c1024";
export const GLOSS = "#ffffff45";

export const WHITE = "#fffdf6";
export const CREAM = "#fff3d6";
export const RED = "#dc3f35";
export const GOLD = "#ffc93c";
export const BLUE = "#2f74d0";
export const PINK = "#f79ab5";
export const GREEN = "#2f8f4e";
export const ORANGE = "#f58c2c";
export const WOOD = "#b97c48";
export const DARK_WOOD = "#7d4e2d";
export const STRAW = "#f3cf6b";
export const STONE = "#cfc8bb";
export const SLATE = "#6f7f99";
export const BRICK = "#cf634a";
export const WATER = "#6cc5ea";
export const DEEP_WATER = "#4fb0de";
export const LEAF = "#62b556";
export const DARK_LEAF = "#43964b";

export interface Land {
  sky: [top: string, horizon: string];
  hills: [far: string, near: string];
  grass: string;
  mown: string;
  tuft: string;
  track: string;
  trackEdge: string;
  spaces: string[];
}

export const SHOW_GROUND: Land = {
  sky: ["#8fd3f4", "#e3f6fb"],
  hills: ["#a9d9b0", "#86c77f"],
  grass: "#9ad06a",
  mown: "#a7d877",
  tuft: "#77b553",
  track: "#edc987",
  trackEdge: "#d3a55f",
  spaces: ["#fff8e4", "#ffe0d6", "#fff8e4", "#dcf0f7", "#fff8e4", "#fff0a6"],
};

export const COUNTRY: Land = {
  sky: ["#a9d6ee", "#ffe9c2"],
  hills: ["#b5cfa8", "#9dc078"],
  grass: "#adc964",
  mown: "#bdd472",
  tuft: "#86a84b",
  track: "#c79a66",
  trackEdge: "#a57a4b",
  spaces: ["#fff6dd", "#f6e6c0"],
};

export interface Look {
  coat: string;
  farLegs: string;
  mane: string;
  muzzle: string;
  marking: "blaze" | "dapples" | "star" | "socks";
  silk: string;
  /** The emblem's colour on the silk. */
  trim: string;
  /** A path about 20 across. */
  emblem: string;
  skin: string;
  hair: string;
}

export const STAR = "M0-11L3.2-3.9 10.5-3.4 5 1.7 6.5 9 0 5.2-6.5 9-5 1.7-10.5-3.4-3.2-3.9Z";

/** By the number of the pony: chestnut, dapple grey, black and palomino. */
export const LOOKS: Look[] = [
  {
    coat: "#c9743a",
    farLegs: "#a55a2a",
    mane: "#7c3b1c",
    muzzle: "#f0c6a0",
    marking: "blaze",
    silk: "#d8352f",
    trim: WHITE,
    emblem: "M0 9C-16-2-7-14 0-5C7-14 16-2 0 9Z",
    skin: "#ffd5b3",
    hair: "#e39a35",
  },
  {
    coat: "#d9dce2",
    farLegs: "#aeb3c0",
    mane: "#7f8597",
    muzzle: "#a8a5b3",
    marking: "dapples",
    silk: "#246bcb",
    trim: WHITE,
    emblem: STAR,
    skin: "#a9693f",
    hair: "#33231c",
  },
  {
    coat: "#4d4653",
    farLegs: "#37323d",
    mane: "#26222b",
    muzzle: "#857b88",
    marking: "star",
    silk: GOLD,
    trim: INK,
    emblem: "M4-10A10 10 0 1 0 9 5A8.5 8.5 0 0 1 4-10Z",
    skin: "#f2bd8f",
    hair: "#3d2a20",
  },
  {
    coat: "#efc06c",
    farLegs: "#d09f4c",
    mane: "#fff7e2",
    muzzle: "#fbe4bc",
    marking: "socks",
    silk: "#8547c2",
    trim: WHITE,
    emblem: "M0-11L8.5 0 0 11-8.5 0Z",
    skin: "#d39564",
    hair: "#6b3a1e",
  },
];
