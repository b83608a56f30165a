// The sounds that only a ride makes, which are fetched with its motion. Like a venue's, they are handed the instruments.

import type { LooseRideCue, Surface, TunedRideCue } from "../cues.js";
import type { Bank } from "./bank.js";
import type { KIT } from "./kit.js";
import type { Notes } from "./notes.js";

type Kit = typeof KIT;

/** The pitch of a hoof's knock and how long it rings, then the pitch of the ground's scuff and how long that lasts. */
const GROUND: Record<Surface, [knock: number, ring: number, scuff: number, spray: number]> = {
  sand: [340, 0.08, 1900, 0.18],
  grass: [310, 0.11, 600, 0.12],
  wood: [470, 0.18, 900, 0.04],
  stone: [950, 0.09, 2400, 0.03],
  snow: [400, 0.04, 3200, 0.3],
  rubber: [640, 0.06, 700, 0.07],
};

/** Degrees of the pentatonic scale, in which any notes agree. */
const pentatonic = (index: number): number => Math.floor((index * 7) / 5);

const tuned = ({
  band,
  bell,
  between,
  brass,
  crackle,
  harp,
  hiss,
  line,
  marimba,
  ping,
  scale,
  shake,
  times,
  voice,
  wood,
}: Kit): Bank<TunedRideCue> => ({
  comfort: () => band(marimba, 0.19, "AcfdBde--", "F--G--C---", "F-.G-.C--"),
  "jump-off": () => [
    band(brass, 0.12, "A-.AB-.Bc-cdf-g-----", "F--.G--.A--.D-G-----", "F-..G-..A-..D.G----"),
    // A drum roll that grows, and a cymbal.
    hiss(0, 1.7, 0.25, [1800], shake([2, 2, 4, 8], 30, [0.9], 0.3)),
    { ...ping(0, 1.7, 0.03, 260), swell: shake([2, 2, 4, 8], 30, [0.9]) },
    hiss(1.68, 0.9, 0.3, [5000]),
  ],
  prizes: () => [
    band(
      brass,
      0.135,
      "Gcee-cAcff-ag-ec-ef-dB-de-gfedc------",
      "C----.F----.C--A--D--G--C--G--C------",
      "C-.G-.F-.A-.E-.A-.D-.G-.C-.G-.C-----",
    ),
    line(bell, 0.135, 0.06, "...e.....f..g.....a.....g.....cegc--"),
    hiss(4, 1, 0.3, [1700], crackle([5, 9, 0], 250)),
  ],
  pips: () => times(4, (index) => bell(index * 0.05, 0, 0.055, pentatonic(index + 3))),
  count: ({ step }) => [marimba(0, 0.1, between(0.15, 0.18), step - 1), hiss(0, 0.02, 0.1, [1500])],
  rail: ({ step }) => [
    times(6, (index) => wood(index * 0.07, 0.07, 800 + index * step * 40, 0.03)),
    marimba(0.46, 0.2, 0.15, step * 2 - 2),
  ],
  magic: () => [
    times(13, (index) => harp(index * 0.06, 0.5, 0.09, pentatonic(index))),
    times(9, (index) => bell(0.75 + index * 0.1, 0.1, 0.06 - index / 200, pentatonic(Math.floor(between(5, 10))))),
    hiss(0, 2, 0.05, [2000, 6000, 6000], shake([2, 9, 5, 0], 20, [0.5])),
  ],
  score: () => [marimba(0, 0, 0.17, 4), marimba(0.1, 0.2, 0.17, 7), bell(0.1, 0.2, 0.06, 9)],
  // A muted trombone: wah, waah.
  fault: () =>
    times(2, (index) =>
      voice(
        index * 0.27,
        0.24 + index * 0.3,
        0.55,
        [7, 9, 8, 6, 3],
        [[350, 900, 700, 350]],
        shake([scale(-3 - index), scale(-3 - index) - index * 25], 3, [0, index / 25], 0),
      ),
    ),
});

function loose({ between, bubble, crowd, hiss, ping, shake, times, whoosh, wood }: Kit): Bank<LooseRideCue> {
  function hoof(at: number, level: number, surface: Surface): Notes {
    const [knock, ring, scuff, spray] = GROUND[surface];
    const pitch = knock * between(0.88, 1.12);
    return [
      ping(at, ring, level, pitch, pitch * 0.85),
      ping(at, ring / 2, level / 3, pitch * 2.3),
      hiss(at, spray, level * 1.5, [scuff]),
    ];
  }

  return {
    tip: () => [wood(0, 0.1, 850), hiss(0, 0.15, 0.1, [700, 1400], [4, 9]), wood(0.16, 0.22, 600)],
    // A canter: a hind hoof, the diagonal pair, the leading fore, and a moment in the air.
    hooves: ({ surface }) =>
      [0.1, 0.085, 0.14].map((level, beat) => hoof(beat * 0.07 + between(0, 0.01), level, surface)),
    jump: () => [hoof(0, 0.2, "grass"), whoosh(0, 0.5), { ...ping(0.03, 0.35, 0.05, 330, 520, 780), swell: [9, 7, 3] }],
    land: ({ surface }) => [hoof(0, 0.27, surface), hoof(0.06, 0.22, surface), hoof(0.17, 0.12, surface)],
    skid: ({ surface }) => {
      const [knock, , scuff, spray] = GROUND[surface];
      return [
        hoof(0, 0.2, surface),
        hiss(0, 0.5, 11 / Math.sqrt(scuff), [scuff * 1.2, scuff * 0.6], shake([9, 7, 5, 0], 12, [0.3], 0.6)),
        // Hard ground, which throws up little, squeals instead.
        { ...ping(0, 0.4, 0.002 / spray, ...shake([knock * 2, knock * 1.3], 10, [0.03])), swell: [9, 7, 3] },
      ];
    },
    // The pole's two ends bounce in turn, ever sooner.
    knock: () => times(7, (index) => wood(0.9 * (1 - 0.78 ** index), 0.3 * 0.8 ** index, index % 2 ? 470 : 380, 0.16)),
    tape: () => [
      hiss(0, 0.06, 0.6, [2200]),
      bubble(0, 0.2, 500),
      hiss(0.03, 0.45, 0.25, [2600, 1200], shake([9, 5, 0], 9, [0.9])),
    ],
    gasp: () => [
      hiss(0, 0.3, 0.4, [900, 1700], [4, 9, 7]),
      crowd(
        0.65,
        0.07,
        [1, 4, 9, 8, 5, 2],
        [
          [450, 550],
          [850, 1000],
        ],
        [0.9, 1.2, 1.3],
      ),
    ],
    aww: () =>
      crowd(
        1,
        0.1,
        [9, 9, 8, 6, 3],
        [
          [750, 650, 500],
          [1150, 1000, 850],
        ],
        [1.15, 1.25, 1, 0.85, 0.75],
      ),
  };
}

/** The `tuned` ones must stay in tune. */
export const rideSounds = (kit: Kit) => ({ tuned: tuned(kit), loose: loose(kit) });

export type RideSounds = typeof rideSounds;
