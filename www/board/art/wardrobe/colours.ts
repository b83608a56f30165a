// The wardrobe's colours. Those that the ponies in the box have are taken from them.

import { LOOKS, type Look } from "../look.js";
import { GOLD, INK, WHITE } from "../palette.js";

const [CHESTNUT, GREY, BLACK, PALOMINO] = LOOKS;

export const COATS = {
  chestnut: CHESTNUT.coat,
  bay: { colour: "#b0693c", shade: "#8d4f2b", muzzle: "#f0cba8", hoof: "#5a4036" },
  chocolate: { colour: "#8a5c48", shade: "#6b4435", muzzle: "#dfbba2", hoof: "#d9c7ae" },
  palomino: PALOMINO.coat,
  cream: { colour: "#fbe8c6", shade: "#e5c99a", muzzle: "#ffd5cb", hoof: "#c79a68", patch: "#d99a5b" },
  white: { colour: "#fffdf8", shade: "#dedbe8", muzzle: "#ffdde2", hoof: "#b9a6c9", patch: "#a59cb8" },
  grey: GREY.coat,
  black: BLACK.coat,
  pink: { colour: "#fcb3cd", shade: "#e88db0", muzzle: "#ffe6ee", hoof: "#b8608c" },
  lilac: { colour: "#cbb0f2", shade: "#a98ad9", muzzle: "#f3e6ff", hoof: "#7a5cb0" },
  sky: { colour: "#a5d8f7", shade: "#7ab7e2", muzzle: "#e8f6ff", hoof: "#4f83b8" },
  mint: { colour: "#a9e8cd", shade: "#7cc9aa", muzzle: "#effcee", hoof: "#4a9580" },
} satisfies Record<string, Look["coat"]>;

const dyeOf = ({ mane: { colour, streak } }: Look) => ({ colour, streak });

export const MANE_COLOURS = {
  ginger: dyeOf(CHESTNUT),
  brown: { colour: "#64402a", streak: "#93633f" },
  black: dyeOf(BLACK),
  silver: dyeOf(GREY),
  white: dyeOf(PALOMINO),
  gold: { colour: "#ffc845", streak: "#fff0a8" },
  pink: { colour: "#f670a6", streak: "#ffc0da" },
  purple: { colour: "#9260d6", streak: "#cdaef7" },
  blue: { colour: "#3f97e8", streak: "#a8dcff" },
  green: { colour: "#35b596", streak: "#a5f0d5" },
  rainbow: { colour: "#f2645a", streak: "#ffe066" },
};

export const EYES = {
  brown: CHESTNUT.eyes.colour,
  amber: BLACK.eyes.colour,
  green: "#46b565",
  blue: GREY.eyes.colour,
  purple: PALOMINO.eyes.colour,
  pink: "#f56fa8",
};

/** For tack, helmets and jackets, each with a colour that can be read on it. */
export const SILKS = {
  red: { colour: CHESTNUT.tack.colour, trim: WHITE },
  orange: { colour: "#f58c2c", trim: INK },
  yellow: { colour: GOLD, trim: INK },
  green: { colour: "#23824a", trim: WHITE },
  turquoise: { colour: "#3ccbc8", trim: INK },
  blue: { colour: GREY.tack.colour, trim: WHITE },
  purple: { colour: PALOMINO.tack.colour, trim: WHITE },
  pink: { colour: "#fb8fbd", trim: INK },
  white: { colour: "#f6f1e7", trim: INK },
  black: { colour: "#3d3a52", trim: WHITE },
};

/** From the lightest to the deepest. */
export const SKINS = {
  tone1: "#ffe5d3",
  tone2: CHESTNUT.rider.skin,
  tone3: BLACK.rider.skin,
  tone4: PALOMINO.rider.skin,
  tone5: "#cb8c58",
  tone6: GREY.rider.skin,
  tone7: "#975c3a",
  tone8: "#7a4a32",
};

export const HAIR_COLOURS = {
  black: GREY.rider.hair,
  brown: BLACK.rider.hair,
  auburn: PALOMINO.rider.hair,
  ginger: "#dd6428",
  gold: CHESTNUT.rider.hair,
  blond: "#fbdf8a",
  silver: "#d9dbe6",
  pink: "#f670a6",
  purple: "#9260d6",
  blue: "#3f97e8",
};
