// What every sound is made of: sources, through resonances, under an envelope. Times are in seconds.

/** Values spread evenly over a note's length, and joined by straight lines. */
export type Contour = number[];

export interface Note {
  at: number;
  length: number;
  level: number;
  /** An oscillator for each, in Hz. With none, the source is noise. */
  pitches?: Contour[];
  wave?: OscillatorType;
  /** Filters side by side, in Hz, such as a vowel's formants. */
  bands?: Contour[];
  /** How narrow the bands are. Without it, each lets through all that is below it. */
  sharpness?: number;
  /** Loudness from 0 to 9, between silences. Without it, the note is struck and dies away. */
  swell?: Contour;
}

export type Notes = Note | Notes[];

export const between = (low: number, high: number): number => low + Math.random() * (high - low);

export const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

export const scaled = (contour: Contour, by: number): Contour => contour.map((value) => value * by);

/** A contour's value at `t`, from 0 up to but not including 1. */
function along(contour: Contour, t: number): number {
  const place = t * (contour.length - 1);
  const index = Math.floor(place);
  const [from, to = from] = contour.slice(index);
  return from + (to - from) * (place - index);
}

/** Adds vibrato that slows as breath runs out, and the jitter that tells a throat from an oscillator. */
export const shake = (contour: Contour, cycles: number, depth: Contour, jitter = 0.02): Contour =>
  times(cycles * 12, (index) => {
    const t = index / cycles / 12;
    const vibrato = along(depth, t) * Math.sin(6.28 * cycles * t * (1.2 - t / 5));
    return along(contour, t) * (1 + vibrato + between(-jitter, jitter));
  });

/** Breaks a swell into chance spikes: grit, leaves, clapping. */
export const crackle = (swell: Contour, grains: number): Contour =>
  times(grains, (index) => along(swell, index / grains) * Math.random() ** 4);

/** One mode of something struck. */
export const ping = (at: number, length: number, level: number, ...pitch: Contour): Note => ({
  at,
  length,
  level,
  pitches: [pitch],
});

export const hiss = (at: number, length: number, level: number, band: Contour, swell?: Contour): Note => ({
  at,
  length,
  level,
  bands: [band],
  sharpness: 1.5,
  swell,
});

/** A throat's buzz through a mouth. With no pitches, it is a breath through that mouth. */
export const voice = (
  at: number,
  length: number,
  level: number,
  swell: Contour,
  bands: Contour[],
  ...pitches: Contour[]
): Note => ({ at, length, level, swell, bands, pitches, wave: "sawtooth", sharpness: 4 });

/** A knock on wood: two modes of a free bar, and the click of the contact. */
export const wood = (at: number, level: number, pitch: number, ring = 0.09): Notes => [
  ping(at, ring, level, pitch),
  ping(at, ring / 2, level / 2, pitch * between(2.3, 2.8)),
  hiss(at, 0.03, level * 2, [pitch * 2]),
];
