// Turns a cue's notes into audio nodes. This is the entry of the part that loads on demand.

import type { Accent, Cue } from "../cues.js";
import { BANK, type Bank, isTuned } from "./bank.js";
import { KIT } from "./kit.js";
import { between, type Contour, type Notes, scaled } from "./notes.js";
import type { RideSounds } from "./ride.js";

/** Plays a cue now, and returns the seconds until it has died away. A ride's cues are silent without `rideSounds`. */
export type Player = (cue: Cue, accent?: Accent, rideSounds?: RideSounds) => number;

const ROOM_SECONDS = 0.4;
/** Time for the nodes to reach the audio thread, so that no attack is lost. */
const LEAD_SECONDS = 0.02;
/** A cue that comes again sooner than this would only be louder. */
const REPEAT_SECONDS = 0.05;

function noise(context: BaseAudioContext, seconds: number, fade: number): AudioBuffer {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, seconds * sampleRate, sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++)
    samples[index] = between(-1, 1) * (1 - index / samples.length) ** fade;
  return buffer;
}

/** Takes the edge off, adds a little room, and limits any pile-up. Returns its input. */
function mixer(context: BaseAudioContext): AudioNode {
  const limiter = new DynamicsCompressorNode(context, { threshold: -12, knee: 6, ratio: 20, attack: 0 });
  limiter.connect(new GainNode(context, { gain: 0.9 })).connect(context.destination);
  // The limiter makes all that is below its threshold louder. This leaves a sound that plays alone below it.
  const input = new GainNode(context, { gain: 0.6 });
  const dry = input.connect(new BiquadFilterNode(context, { frequency: 6000, Q: -3 }));
  dry.connect(limiter);
  dry
    .connect(new ConvolverNode(context, { buffer: noise(context, ROOM_SECONDS, 4) }))
    .connect(new GainNode(context, { gain: 0.8 }))
    .connect(limiter);
  return input;
}

export function createPlayer(context: BaseAudioContext): Player {
  const output = mixer(context);
  const buffer = noise(context, 1, 0);
  const lastPlayed = new Map<Cue, number>();

  /** Returns when the last of them ends, in seconds from `start`. */
  function schedule(notes: Notes, start: number, detune: number): number {
    if (Array.isArray(notes)) return Math.max(...notes.map((each) => schedule(each, start, detune)));
    const { at, length, level, pitches = [], wave, bands, sharpness, swell } = notes;
    const begin = start + at;
    const follow = (param: AudioParam, contour: Contour): void => {
      if (contour.length > 1) param.setValueCurveAtTime(contour, begin, length);
      else param.value = contour[0];
    };

    const envelope = new GainNode(context, { gain: 0 });
    envelope.connect(output);
    if (swell) follow(envelope.gain, scaled([0, ...swell, 0], level / 9));
    else
      envelope.gain
        .setValueAtTime(0, begin)
        .linearRampToValueAtTime(level, begin + 0.003)
        .exponentialRampToValueAtTime(level / 300, begin + length);

    const filters = bands?.map((band) => {
      const filter = new BiquadFilterNode(context, { type: sharpness ? "bandpass" : "lowpass", Q: sharpness, detune });
      follow(filter.frequency, band);
      filter.connect(envelope);
      return filter;
    });

    const sources: (OscillatorNode | AudioBufferSourceNode)[] = pitches.map((pitch) => {
      const oscillator = new OscillatorNode(context, { type: wave, detune });
      follow(oscillator.frequency, pitch);
      return oscillator;
    });
    sources[0] ??= new AudioBufferSourceNode(context, { buffer, loop: true });
    for (const source of sources) {
      for (const next of filters ?? [envelope]) source.connect(next);
      // Noise starts anywhere in its buffer. An oscillator ignores the offset.
      source.start(begin, Math.random());
      source.stop(begin + length);
      source.onended = () => envelope.disconnect();
    }
    return at + length;
  }

  return (cue, { step = 1, surface = "grass" } = {}, rideSounds?) => {
    const now = context.currentTime;
    if (now - (lastPlayed.get(cue) ?? -1) < REPEAT_SECONDS) return 0;
    lastPlayed.set(cue, now);
    const ride = rideSounds?.(KIT);
    const bank: Partial<Bank<string>> = { ...BANK, ...ride?.tuned, ...ride?.loose };
    const named = typeof cue === "string";
    const notes = named ? bank[cue]?.({ step, surface }) : cue(KIT);
    if (!notes) return 0;
    const cents = between(-7, 7) * (named && !isTuned(cue) && !(cue in (ride?.tuned ?? {})) ? 10 : 1);
    return LEAD_SECONDS + schedule(notes, context.currentTime + LEAD_SECONDS, cents) + ROOM_SECONDS;
  };
}
