import type { Event, State } from "../engine/rules.js";
import type { Accent, Cue } from "../platform/cues.js";
import { reducesMotion } from "../platform/motion.js";
import { watchDrags } from "./drags.js";
import type { Point } from "./maths.js";
import { Life } from "./motion/life.js";
import { openingTimeline } from "./motion/opening.js";
import { Playback } from "./motion/playback.js";
import type { Showing } from "./motion/showing.js";
import { poke } from "./pokes.js";
import { type Scene, stillScene, type Table } from "./scene.js";
import type { Scout } from "./scout.js";
import type { RideSprites } from "./sprites/index.js";
import { answerOf } from "./sprites/scenery.js";
import type { Notes, Stage } from "./stage.js";
import { Surface } from "./surface.js";
import type { Timeline } from "./timeline.js";
import type { View } from "./view.js";

export type Speed = "normal" | "fast" | "instant";

/** On `fast`, no action takes longer than this, but for the last. */
const FAST_MS = 400;
const FAST_FINISH_MS = 1500;

interface BoardHooks {
  speed(): Speed;
  /** How all but the opening is shown. Until that has been fetched, such actions are shown at once. */
  ride(): { rideTimeline(showing: Showing): Timeline; rideSprites: RideSprites; Scout: typeof Scout } | undefined;
  onCue?(cue: Cue, accent?: Accent): void;
}

/** Shows a game on a canvas. It changes no game, and draws no frame while nothing moves. */
export class Board {
  readonly #surface = new Surface(() => this.#layOut());
  readonly canvas = this.#surface.canvas;
  readonly #listening = new AbortController();
  /** The pace and reduced motion, as they were at the last action. Asking in each frame would be slow. */
  #manner = { calm: false, closeUps: false, lively: false };
  readonly #life = new Life();
  #game: { table: Table; state: State } | null = null;
  #notes: Notes = {};
  /** The game's scene at rest. It is kept so that its shot is framed once, and not in each frame. */
  #still: Scene | undefined;
  #playback: Playback | null = null;
  #scout: Scout | undefined;
  #frame = 0;

  constructor(readonly hooks: BoardHooks) {
    const { canvas } = this;
    // A hidden page gets no frames, and nobody should wait for them.
    document.addEventListener("visibilitychange", () => document.hidden && this.finish(), this.#listening);
    watchDrags(canvas, (down) => this.#surface.stage.grab?.(this.toWorld(down)));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("click", (event) => this.#onTap(this.toWorld(event)));
  }

  get view(): View | null {
    return this.#surface.view;
  }

  /** Whether things may move of their own accord. */
  get lively(): boolean {
    return this.#manner.lively;
  }

  set stage(stage: Stage) {
    this.#surface.stage = stage;
    this.#notes = {};
    this.#life.still();
  }

  /** Shows a state at rest. */
  show(table: Table, state: State): void {
    this.#stop();
    this.#readManner();
    this.#game = { table, state };
    this.#notes = {};
    if (this.#surface.stage.framing !== "whole") this.#stir();
    this.#layOut();
  }

  /** Adds to the scene at rest, until the next action. */
  note(notes: Notes): void {
    this.#notes = notes;
    if (notes.amend) this.#stir();
    this.#draw();
  }

  /** Animates an action from the state on show to `after`. It settles when that has been shown. */
  play(
    events: Event[],
    after: State,
    speed: Speed,
    extras: Pick<Showing, "counting" | "refusals"> = {},
  ): Promise<void> {
    this.#stop();
    this.#readManner();
    if (!this.#game) return Promise.resolve();
    const { table, state: before } = this.#game;
    const opening = this.#notes.amend && this.scene;
    this.#game = { table, state: after };
    this.#still = undefined;
    this.#notes = {};
    const ride = this.hooks.ride();
    const timelineOf = before.phase === "opening" ? openingTimeline : ride?.rideTimeline;
    if (speed === "instant" || document.hidden || !this.view || !timelineOf) return Promise.resolve(this.finish());
    const timeline = timelineOf({
      table,
      before,
      events,
      after,
      opening,
      ...this.#manner,
      ...extras,
    });
    const longest = after.phase === "over" ? FAST_FINISH_MS : FAST_MS;
    const rate = speed === "fast" && !timeline.halts.length ? Math.max(3, timeline.length / longest) : 1;
    return new Promise((done) => {
      this.#playback = new Playback(timeline, performance.now(), rate, done);
      this.#scout = ride && new ride.Scout(this.#surface, this.#playback, stillScene(after, this.#manner.closeUps));
      this.#requestFrame();
    });
  }

  /** Lets a pony that waits at a hoofprint go on. */
  pass(): void {
    this.#playback?.pass(performance.now());
    this.#scout?.goOn();
    this.#draw();
  }

  /** Skips to the end of what is playing. */
  finish(): void {
    this.#stop();
    this.#readManner();
    this.#draw();
    // A change of pace may have moved the camera.
    this.#surface.stage.onLayout?.();
  }

  destroy(): void {
    this.#stop();
    this.#game = null;
    cancelAnimationFrame(this.#frame);
    this.#listening.abort();
    this.#surface.release();
  }

  toWorld(pointer: { clientX: number; clientY: number }): Point {
    return this.#surface.toWorld(pointer);
  }

  /** In CSS pixels from the canvas's corner. */
  toCanvas(place: Point): Point {
    return this.#surface.toCanvas(place);
  }

  /** The scene at this moment, if there is a game. */
  get scene(): Scene | undefined {
    return this.#game ? this.#sceneAt(performance.now(), this.#game) : undefined;
  }

  #readManner(): void {
    const speed = this.hooks.speed();
    const calm = reducesMotion();
    const closeUps = speed === "normal" && !calm && !this.#surface.stage.framing;
    this.#manner = { calm, closeUps, lively: !calm && speed !== "instant" };
    this.#still = undefined;
    if (!this.#manner.lively) this.#life.still();
  }

  #stop(): void {
    const playback = this.#playback;
    this.#scout?.stop();
    this.#scout = undefined;
    this.#playback = null;
    playback?.done();
  }

  /** Keeps the ponies and the scenery moving a little longer. */
  #stir(): void {
    if (this.#manner.lively) this.#life.wake(performance.now());
  }

  /** A poke is answered, and never skips anything. A tap on empty ground does. */
  #onTap(place: Point): void {
    const { scene } = this;
    const { stage, setting, viewport } = this.#surface;
    if (!scene || !setting || stage.onTap?.(place) || stage.framing === "whole") return;
    const now = performance.now();
    const hear = (cue: Cue, step?: number): void => this.hooks.onCue?.(cue, { step });
    const answered = poke({
      now,
      place,
      scene,
      life: this.#life,
      setting,
      view: this.view,
      scale: viewport.scale,
      hear,
    });
    if (!answered && this.#playback && !this.#playback.timeline.halts.length) this.#stop();
    else if (!answered) {
      this.#life.pokeGrass(now, place);
      hear(setting.grounds.venue.tickled?.cue ?? "chirp");
    }
    this.#stir();
    this.#draw();
  }

  #layOut(): void {
    if (!this.#game) return;
    this.#surface.layOut(this.#game.table);
    this.#scout?.lookAhead();
    this.#draw();
    this.#surface.stage.onLayout?.();
  }

  #requestFrame(): void {
    this.#frame ||= requestAnimationFrame(this.#onFrame);
  }

  readonly #onFrame = (): void => {
    this.#frame = 0;
    const now = performance.now();
    const playback = this.#playback;
    for (const { cue, step } of [...(playback?.dueCues(now) ?? []), ...this.#life.dueCues(now)])
      this.#sound(now, cue, step);
    if (playback && !playback.haltedAt(now)) this.#stir();
    if (playback?.endedBy(now)) this.#stop();
    this.#draw(now);
  };

  #sound(now: number, cue: Cue, step?: number): void {
    const venue = this.#game?.table.venue;
    this.hooks.onCue?.((cue === "start" && venue?.tune) || cue, { step, surface: venue?.surface });
    const scene = cue === "cheer" && this.#manner.closeUps && this.scene;
    if (scene) for (const prop of this.#surface.spectatorsIn(scene)) this.#life.stirProp(now, prop, answerOf(prop).ms);
  }

  #sceneAt(now: number, { state }: { state: State }): Scene {
    const playback = this.#playback;
    if (playback) return playback.timeline.sceneAt(playback.timeAt(now));
    const { closeUps } = this.#manner;
    const { amend, ...notes } = this.#notes;
    this.#still ??= stillScene(state, closeUps);
    const scene = { ...this.#still, ...notes };
    if (this.#surface.stage.framing === "whole") scene.waiting = false;
    return amend?.(scene, closeUps) ?? scene;
  }

  /** Draws one frame, and asks for another if anything is still on its way. */
  #draw(now = performance.now()): void {
    if (!this.#game) return;
    const life = this.#life;
    const playback = this.#playback;
    const calm = this.#manner.calm;
    const scene = this.#sceneAt(now, this.#game);
    const running = !!playback && !playback.haltedAt(now);
    scene.ponies = life.ponies(now, scene, calm);
    if (!playback) this.#surface.lookAhead([scene.camera.to], this.view?.frame(scene.camera.to).scale);
    const stirring = life.stirring(now, calm, running);
    const last = !running && !life.isAwake(now);
    // They may arrive in the middle of the first roll, in time for its confetti.
    this.#surface.rideSprites = this.hooks.ride()?.rideSprites;
    this.#surface.paint(scene, stirring, running, last);
    this.#surface.stage.onFrame?.(scene, playback?.nextHalt(now));
    if (!last) this.#requestFrame();
  }
}
