// Instruments and tunes. All share one major scale, so that sounds which overlap agree.

import { between, type Notes, ping, shake } from "./notes.js";

/** The pitch of a degree of G major, where 0 is the G above middle C and 7 its octave. */
export const scale = (degree: number): number => 392 * 2 ** (Math.floor((degree * 12 + 5) / 7) / 12);

type Instrument = (at: number, length: number, level: number, degree: number) => Notes;

/** A bar is carved so that its second mode is two octaves up. */
export const marimba: Instrument = (at, length, level, degree) => [
  ping(at, length + 0.3, level, scale(degree)),
  ping(at, 0.12, level / 4, scale(degree) * 4),
];

export const bell: Instrument = (at, length, level, degree) => [
  ping(at, length + 0.5, level, scale(degree + 7)),
  ping(at, length + 0.1, level / 4, scale(degree + 7) * 2.76),
];

export const harp: Instrument = (at, length, level, degree) => ({
  ...ping(at, length + 0.4, level, scale(degree)),
  wave: "triangle",
});

/** Brass scoops up to its pitch, and is brighter as it is louder. */
export const brass = (at: number, length: number, level: number, ...degrees: number[]): Notes => ({
  at,
  length,
  level,
  wave: "sawtooth",
  pitches: degrees.map((degree) => shake([scale(degree - 7)], 3, [0, length / 99], 0.003)),
  bands: [[500, 1900, 1500, 1300, 1100, 600]],
  swell: [9, 8, 8, 7, 7, 6, 6, 5, 3],
});

/** The triad on a degree, folded into one octave so that its voices move little. */
const chord: Instrument = (at, length, level, root) => brass(at, length, level, root, (root + 2) % 7, (root + 4) % 7);

/** A small speaker gives only its overtones, from which the ear supplies the rest. */
const tuba: Instrument = (at, length, level, degree) => brass(at, length, level, degree - 7);

/** A character is a beat: C is the key note, small letters are an octave up, "-" holds and "." rests. */
export const line = (instrument: Instrument, beat: number, level: number, score: string): Notes =>
  [...score.matchAll(/\w-*/g)].map(({ 0: note, index }) =>
    instrument(index * beat, note.length * beat, level * between(0.85, 1.1), "CDEFGABcdefgab".indexOf(note[0])),
  );

export const band = (lead: Instrument, beat: number, melody: string, harmony: string, bottom: string): Notes => [
  line(lead, beat, 0.17, melody),
  line(chord, beat, 0.035, harmony),
  line(tuba, beat, 0.08, bottom),
];

export const TUNES = {
  start: () => [
    band(brass, 0.11, "EGcd-ce-dB-dc-----", "C--G--C--G--C-----", "C-.G-.E-.G-.C-----"),
    line(bell, 0.11, 0.07, "......e.....c----"),
  ],
} satisfies Record<string, () => Notes>;
