// Manes and riders' hair, beyond those in the box.

import { HAIRDOS, type Hairdo, MANES, type Mane } from "../cast/manes.js";
import type { Worn } from "../look.js";
import type { Mark } from "../marks.js";
import { line, RAINBOW, within } from "./sketch.js";

export const ALL_MANES = {
  ...MANES,
  plaited: {
    mane: [
      "M0-38C-24-50-50-38-48-14C-57-8-56 4-48 9C-55 17-51 28-42 30C-46 39-40 47-33 47Q-40 54-36 64Q-30 62-27 58Q-23 63-17 63Q-16 52-25 46C-18 41-19 33-24 28L0 0Z",
      "M-45-12Q-42-6-37-5M-45 10Q-40 15-35 14M-39 30Q-34 34-29 31M-31 48H-27",
    ],
    forelock: [
      "M6-43C-6-52-24-42-23-22C-12-20 0-25 6-33C11-25 22-21 32-22C33-40 18-50 6-43Z",
      "M0-39Q-10-38-15-29M13-38Q21-36 24-29",
    ],
    tail: [
      "M4-4C-6-20-32-14-28 3C-37 9-36 20-29 23C-34 30-31 37-26 39Q-35 45-32 55Q-26 53-22 49Q-18 54-12 54Q-10 44-18 39C-11 36-10 28-14 23C-7 19-6 12-9 8H4Z",
      "M-10-5Q-18-8-22-3M-25 5Q-20 11-13 9M-26 23Q-22 27-17 24M-24 40H-20",
    ],
  },
  bobbed: {
    mane: [
      "M0-38C-26-52-52-36-53-6C-54 10-53 22-57 30C-50 42-26 44-12 36L0 0Z",
      "M-40-20Q-46-6-45 8M-45 20L-46 29M-35 24V33",
    ],
    forelock: [
      "M-22-20C-26-42-8-50 5-49C22-49 36-38 34-20Q26-18 19-19L17-26 14-19Q4-18-4-19L-6-26-9-19Q-16-18-22-20Z",
      "M-12-33Q-8-41 0-42M6-37V-28M20-39Q25-35 26-29",
    ],
    tail: [
      "M4-4C-8-22-36-16-37 8Q-37 22-42 30C-34 40-14 40-6 32Q-10 18-6 10L4 8Z",
      "M-12-6Q-28-4-28 14M-18 10Q-19 20-18 29M-29 23L-31 29",
    ],
  },
} satisfies Record<string, Mane>;

/** Bands that follow the fall of each part, over any mane. */
export function rainbowOver(mane: Mane): Worn {
  const dyed = (part: keyof Mane, band: (index: number) => string, width: number): Mark[] => [
    within(mane[part][0], ...RAINBOW.map((colour, index) => line(band(index), colour, width))),
    line(mane[part][0]),
  ];
  return {
    mane: dyed("mane", (index) => `M-70 ${index * 19 - 26}q30-4 70-26`, 20),
    forelock: dyed("forelock", (index) => `M${index * 10 - 22}-14Q${index * 10 - 22}-44 ${index * 8 - 8}-70`, 13),
    tail: dyed("tail", (index) => `M-50 ${index * 13 - 14}q24 10 60-2`, 15),
  };
}

const CROWN = "V-12C17-27-18-26-22-10Z";

export const ALL_HAIRDOS = {
  ...HAIRDOS,
  long: [
    "M-22-12C-32-2-29 14-38 30Q-28 38-17 28Q-14 14-12 0H20Q20 10 22 17Q28 18 30 13C27 6 29-3 22-12Z",
    `M-22-10V4Q-8 0 2-11Q10-3 22-1${CROWN}`,
  ],
  bob: [
    "M-22-12C-31-4-33 10-30 18Q-22 21-15 17L-10 0H20L22 13Q27 14 29 11C30 4 29-4 22-12Z",
    `M-22-10V3L-15 2-14-5H22${CROWN}`,
  ],
  puffs: [
    "M-21-9A6 6 0 0 0-32-10A6 6 0 0 0-40-2A6 6 0 0 0-37 9A6 6 0 0 0-26 12L-18 4ZM21-9A5 5 0 0 1 30-8A5 5 0 0 1 34 1A5 5 0 0 1 28 9L20 6Z",
    `M-22-10V0Q-14-9 2-9T22-7${CROWN}`,
  ],
  short: ["M-22-8Q-26 2-21 12L-14 14Z", `M-22-10V0H-16L-14-7Q4-10 22-8${CROWN}`],
  headscarf: [
    "M-22-12C-32-2-30 16-22 24L-26 31Q0 38 18 27C28 18 29-2 22-12Z",
    `M-22-10L-21 0C-28 0-27 11-19 10Q-16 17-10 19C-19 8-16-8 2-9Q18-9 22 0${CROWN}`,
  ],
} satisfies Record<string, Hairdo>;
