import { LOOKS } from "../board/art/look.js";
import { pairOf } from "../board/art/pair.js";
import { drawPortrait } from "../board/art/portraits.js";
import type { Descriptor } from "./descriptor.js";
import { whoWins } from "./names.js";

export const pairs: Descriptor = {
  venue: "showground",
  sky: "#ffc4d6",
  picture(pen) {
    for (const [index, look] of pairOf(LOOKS[0]).entries())
      pen.at({ x: index * 110 - 54, y: 12 }, () => drawPortrait(pen, look, "eager"), 1.2);
  },
  together: false,
  ponies: pairOf,
  verdict: whoWins,
};
