// Whole styles to begin from. Each names every slot, so that it looks the same on any base.

import { cycle } from "../../maths.js";
import { SKINS } from "./colours.js";
import { ALL_HAIRDOS, ALL_MANES } from "./hair.js";
import { ALL_EMBLEMS } from "./patterns.js";

type Style = Record<string, string>;

const PLAIN = Object.fromEntries(
  "marking socks freckles lashes clip blanket ribbon boots extra hat glasses crest"
    .split(" ")
    .map((slot) => [slot, "none"]),
);

const silks = (colour: string): Style => ({ tack: colour, helmet: colour, jacket: colour });

const BOX: Style[] = [
  {
    ...{ coat: "chestnut", marking: "blaze", socks: "socks", freckles: "freckles", eyes: "brown" },
    ...{ mane: "shaggy", maneColour: "ginger", emblem: "heart", ...silks("red") },
    ...{ skin: "tone2", hair: "bunches", hairColour: "gold" },
  },
  {
    ...{ coat: "grey", marking: "dapples", eyes: "blue", clip: "bow" },
    ...{ mane: "curly", maneColour: "silver", emblem: "star", ...silks("blue") },
    ...{ skin: "tone6", hair: "curls", hairColour: "black" },
  },
  {
    ...{ coat: "black", marking: "star", socks: "socks", eyes: "amber" },
    ...{ mane: "spiky", maneColour: "black", emblem: "moon", ...silks("yellow") },
    ...{ skin: "tone3", hair: "tufts", hairColour: "brown" },
  },
  {
    ...{ coat: "palomino", eyes: "purple", lashes: "lashes", clip: "flower" },
    ...{ mane: "flowing", maneColour: "white", emblem: "diamond", ...silks("purple") },
    ...{ skin: "tone4", hair: "plait", hairColour: "auburn" },
  },
];

/** The style of one of the four ponies in the box. */
export const styleOfBox = (pony: number): Style => ({ ...PLAIN, ...cycle(BOX, pony) });

/** Colours that go together. */
const SCHEMES: [coat: string, maneColour: string, eyes: string, silk: string][] = [
  ["chestnut", "white", "green", "turquoise"],
  ["bay", "black", "amber", "green"],
  ["chocolate", "gold", "amber", "pink"],
  ["palomino", "ginger", "green", "blue"],
  ["cream", "brown", "brown", "red"],
  ["white", "rainbow", "blue", "turquoise"],
  ["white", "pink", "purple", "purple"],
  ["grey", "purple", "purple", "pink"],
  ["black", "white", "blue", "orange"],
  ["pink", "purple", "purple", "turquoise"],
  ["lilac", "pink", "blue", "yellow"],
  ["sky", "white", "blue", "red"],
  ["mint", "gold", "green", "purple"],
];

/** A pretty pony for a new child. `random` gives numbers from 0 up to 1. */
export function surpriseStyle(random: () => number): Style {
  const any = <T>(items: T[]): T => cycle(items, Math.floor(random() * items.length));
  const [coat, maneColour, eyes, silk] = any(SCHEMES);
  return {
    ...PLAIN,
    coat,
    maneColour,
    eyes,
    ...silks(silk),
    marking: any(["blaze", "star", "dapples", "patches", "spots", "hearts", "stars"]),
    socks: any(["none", "socks"]),
    lashes: any(["none", "lashes"]),
    mane: any(Object.keys(ALL_MANES)),
    emblem: any(Object.keys(ALL_EMBLEMS)),
    skin: any(Object.keys(SKINS)),
    // A headscarf is for a child to choose.
    hair: any(Object.keys(ALL_HAIRDOS).filter((name) => name !== "headscarf")),
    hairColour: any(["black", "brown", "auburn", "ginger", "gold"]),
  };
}
