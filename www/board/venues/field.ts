// The showground with nothing on it but bushes. It comes with the page, for a game whose venue cannot be fetched.

import { clearSky, clouds, festiveFence, grass, tufts, woodedHills } from "../art/landscape.js";
import { drawBush } from "../art/plants.js";
import { FIGURE_OF_EIGHT } from "../layout/figure-of-eight.js";
import type { Group } from "../layout/props.js";
import type { Venue } from "./venue.js";

const BUSH: Group = [[{ halfWidth: 39, height: 47, depth: 7, draw: drawBush, cue: "rustle" }, 0, 0]];

export const field: Venue = {
  land: {
    sky: ["#8fd3f4", "#e8f8fb"],
    hills: ["#c2e6dc", "#b0deb0", "#9bd28a"],
    woods: ["#b2ddd0", "#9bd2a2", "#82c27e"],
    grass: "#a2d674",
    mown: "#acdc7e",
    tuft: "#86c260",
    track: "#edc987",
    trackEdge: "#d3a55f",
    spaces: ["#fff8e4", "#ffe0d6", "#fff8e4", "#dcf0f7", "#fff8e4", "#fff0a6"],
  },
  surface: "sand",
  sky: [clearSky, clouds, woodedHills],
  ground: [grass, tufts("#ffffffb0")],
  dressing: [festiveFence],
  shape: FIGURE_OF_EIGHT,
  scenery: {
    landmarks: [],
    skyline: [BUSH],
    spectators: BUSH,
    sights: [],
    strewn: [{ group: BUSH, tries: 26 }],
    foreground: BUSH,
    wings: [BUSH, BUSH],
  },
};
