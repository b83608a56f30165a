import { borrowAudioSession, returnAudioSession } from "./audio-session.js";
import type { Accent, Cue } from "./cues.js";

/** Start, length, pitch at the start and the end in Hz, loudness, and the wave; none is filtered noise. */
type Note = [start: number, length: number, from: number, to: number, loudness: number, wave?: OscillatorType];

const knock = (start: number, pitch: number, loudness = 0.3): Note[] => [
  [start, 0.05, pitch, pitch * 0.6, loudness, "sine"],
  [start, 0.03, pitch * 3, pitch * 2, loudness * 0.7],
];
const tune = (step: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => [index * step, length, pitch, pitch, 0.16, "triangle"]);

const SOUNDS: Partial<Record<Cue, Note[]>> = {
  throw: [0, 0.07, 0.12, 0.22, 0.3, 0.41].flatMap((start, index) =>
    knock(start, 900 + (index % 3) * 170, 0.26 - start / 3),
  ),
  hooves: [...knock(0, 330, 0.18), ...knock(0.08, 400, 0.16), ...knock(0.15, 290, 0.24)],
  count: [[0, 0.14, 784, 784, 0.13, "sine"]],
  jump: [
    [0.08, 0.4, 500, 2200, 0.16],
    [0.08, 0.28, 262, 523, 0.09, "sine"],
  ],
  land: [...knock(0, 190), ...knock(0.06, 240, 0.2)],
  skid: [
    [0, 0.35, 1500, 400, 0.25],
    [0.45, 0.16, 330, 311, 0.12, "triangle"],
    [0.63, 0.26, 262, 247, 0.12, "triangle"],
  ],
  rail: [[0.1, 0.35, 700, 1100, 0.1], ...knock(0.52, 520)],
  knock: [0, 0.11, 0.19, 0.25].flatMap((start, index) => knock(start, 480 - index * 45, 0.34 - start)),
  glint: tune(0.07, 0.3, 1047, 1319, 1568, 2093),
  score: tune(0.1, 0.25, 659, 988),
  quack: [
    [0, 0.13, 520, 340, 0.07, "sawtooth"],
    [0.19, 0.16, 500, 300, 0.06, "sawtooth"],
  ],
  cheer: [
    ...tune(0.14, 0.2, 392, 523, 659, 784, 659),
    ...[523, 659, 784, 1047].map((pitch): Note => [0.72, 0.9, pitch, pitch, 0.09, "triangle"]),
  ],
};

/** Longer than any sound, so that nothing is cut off. */
const IDLE_MS = 2500;

/** Synthesised sounds. The audio context exists only after a tap, and runs only while there is something to hear. */
export class Sound {
  #context: AudioContext | undefined;
  #noise: AudioBuffer | undefined;
  #idle = 0;
  /** After a locked screen or a call, iOS may never resume a context, or may call it running while it stays silent. */
  #suspect = false;
  readonly #distrust = (): void => {
    this.#suspect = true;
  };

  /** Call from a tap or a key press, which is when a browser lets sound begin. */
  wake(): void {
    if (typeof AudioContext === "undefined") return;
    if (this.#suspect) this.close();
    this.#context ??= this.#open();
    this.#keepAwake(this.#context);
  }

  play(cue: Cue, _accent?: Accent): void {
    const context = this.#context;
    if (!context) return;
    // Notes given to a context that may not run would pile up and all sound at the next tap.
    const asked = performance.now();
    this.#keepAwake(context).then(
      () => context.state === "running" && performance.now() - asked < 250 && this.#sound(context, cue),
    );
  }

  close(): void {
    clearTimeout(this.#idle);
    this.#context?.close().catch(() => {});
    this.#context = undefined;
    this.#suspect = false;
    document.removeEventListener("visibilitychange", this.#distrust);
    returnAudioSession(this);
  }

  #open(): AudioContext {
    borrowAudioSession(this);
    const context = new AudioContext();
    context.onstatechange = () => context.state === "interrupted" && this.#distrust();
    // One that was resting when the screen locked may report no interruption.
    document.addEventListener("visibilitychange", this.#distrust);
    return context;
  }

  #keepAwake(context: AudioContext): Promise<void> {
    clearTimeout(this.#idle);
    borrowAudioSession(this);
    this.#idle = window.setTimeout(() => {
      context.suspend().catch(() => {});
      returnAudioSession(this);
    }, IDLE_MS);
    return context.resume().catch(() => {});
  }

  #sound(context: AudioContext, cue: Cue): void {
    // A little variety keeps the hundredth hoofbeat from grating.
    const detune = cue === "hooves" || cue === "throw" ? 0.93 + Math.random() * 0.14 : 1;
    for (const [start, length, from, to, loudness, wave] of SOUNDS[cue] ?? []) {
      const [begin, end] = [context.currentTime + start, context.currentTime + start + length];
      const gain = new GainNode(context, { gain: 0 });
      gain.gain
        .setValueAtTime(0, begin)
        .linearRampToValueAtTime(loudness, begin + length / 8)
        .exponentialRampToValueAtTime(0.001, end);
      const source = wave
        ? new OscillatorNode(context, { type: wave })
        : new AudioBufferSourceNode(context, { buffer: this.#hiss(context) });
      const filter = new BiquadFilterNode(context, { type: wave ? "lowpass" : "bandpass", frequency: 2400 });
      const { frequency } = source instanceof OscillatorNode ? source : filter;
      frequency.setValueAtTime(from * detune, begin).exponentialRampToValueAtTime(to * detune, end);
      source.connect(filter).connect(gain).connect(context.destination);
      source.onended = () => gain.disconnect();
      source.start(begin);
      source.stop(end);
    }
  }

  #hiss(context: AudioContext): AudioBuffer {
    if (!this.#noise) {
      this.#noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
      this.#noise.copyToChannel(
        Float32Array.from({ length: this.#noise.length }, () => Math.random() * 2 - 1),
        0,
      );
    }
    return this.#noise;
  }
}
