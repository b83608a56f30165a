import { borrowAudioSession, returnAudioSession } from "./audio-session.js";
import type { Accent, Cue } from "./cues.js";
import type { Player } from "./sounds/player.js";
import type { RideSounds } from "./sounds/ride.js";

/** How long the context runs after a tap, for the sounds that the tap may bring. */
const AFTER_TAP_MS = 2500;
/** How long it runs after a sound. Its clock may lag, and what was cut off would be heard at the next tap. */
const AFTER_SOUND_MS = 1000;
/** Any later, and a sound no longer belongs to what was seen. */
const LATE_MS = 400;
/** A resting pony is heard only for this long after anything else, so that all is still within 10 s. */
const RESTING_MS = 6000;

/** Synthesised sounds. The audio context exists only after a tap, and runs only while there is something to hear. */
export class Sound {
  #context: AudioContext | undefined;
  /** Gives nothing if the sounds could not be fetched. */
  #player: Promise<Player | undefined> | undefined;
  #idle = 0;
  #sleepAt = 0;
  #stirredAt = 0;
  /** After a locked screen or a call, iOS may never resume a context, or may call it running while it stays silent. */
  #suspect = false;
  readonly #distrust = (): void => {
    this.#suspect = true;
  };

  /** Another tab may mute it at any time. */
  constructor(readonly isMuted = (): boolean => false) {}

  /** Call from a tap or a key press, which is when a browser lets sound begin. */
  wake(): void {
    if (typeof AudioContext === "undefined") return;
    if (this.#suspect) this.close();
    this.#context ??= this.#open();
    this.#player ??= this.#load(this.#context);
    this.#stirredAt = performance.now();
    this.#keepAwake(this.#context, AFTER_TAP_MS);
  }

  play(cue: Cue, accent?: Accent, rideSounds?: RideSounds): void {
    const context = this.#context;
    const asked = performance.now();
    if (cue !== "munch" && cue !== "snore") this.#stirredAt = asked;
    if (!context || asked - this.#stirredAt > RESTING_MS) return;
    // This is called in animation frames, so the work waits for a task of its own.
    setTimeout(async () => {
      if (context !== this.#context || this.isMuted()) return;
      const [player] = await Promise.all([this.#player, this.#keepAwake(context, AFTER_SOUND_MS)]);
      // Notes given to a context that may not run would pile up and all sound at the next tap.
      if (player && context === this.#context && context.state === "running" && performance.now() - asked < LATE_MS)
        this.#keepAwake(context, player(cue, accent, rideSounds) * 1000 + AFTER_SOUND_MS);
    }, 0);
  }

  close(): void {
    clearTimeout(this.#idle);
    // The browser may keep a closed context, which must not keep the game.
    if (this.#context) this.#context.onstatechange = null;
    this.#context?.close().catch(() => {});
    this.#context = undefined;
    this.#player = undefined;
    this.#sleepAt = 0;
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

  async #load(context: AudioContext): Promise<Player | undefined> {
    try {
      const { createPlayer } = await import("./sounds/player.js");
      return context === this.#context ? createPlayer(context) : undefined;
    } catch {
      // The next tap tries again.
      this.#player = undefined;
    }
  }

  /** For at least `ms` more: a short sound does not cut off a tune. */
  #keepAwake(context: AudioContext, ms: number): Promise<void> {
    const now = performance.now();
    this.#sleepAt = Math.max(this.#sleepAt, now + ms);
    clearTimeout(this.#idle);
    borrowAudioSession(this);
    this.#idle = window.setTimeout(() => {
      context.suspend().catch(() => {});
      returnAudioSession(this);
    }, this.#sleepAt - now);
    return context.resume().catch(() => {});
  }
}
