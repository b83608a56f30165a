import type { Event, Face, State } from "../engine/rules.js";
import { aim, shotOf } from "./camera.js";
import type { Point } from "./maths.js";
import { inCanvas, watchPixelRatio } from "./measure.js";
import { Breeze } from "./motion/breeze.js";
import { Glide } from "./motion/glide.js";
import { Playback } from "./motion/playback.js";
import { timelineOf } from "./motion/script.js";
import { Painter } from "./paint/painter.js";
import { type Scene, stillScene, type Table } from "./scene.js";
import { type SpriteMaker, spriteMaker } from "./sprites/index.js";
import type { Cue } from "./timeline.js";
import { type Framing, View, type Viewport } from "./view.js";

export type Speed = "normal" | "fast" | "instant";

/** On `fast`, no action takes longer than this, but for the last. */
const FAST_MS = 400;
const FAST_FINISH_MS = 1500;
const GIVE_WAY_MS = 200;

/** What a screen tells the board, and hears from it. */
export interface Stage {
  /** The element that marks the part of the board that no control covers. */
  field: Element;
  /** A panel that may grow up over the field. The camera keeps the pony above it. */
  cover?: Element;
  framing?: Framing;
  scoreboard?(of: number | "team"): Element | undefined;
  /** Hears each scene before it is painted. */
  onFrame?(scene: Scene): void;
  onLayout?(): void;
  onTap?(place: Point): void;
}

interface BoardHooks {
  shortfallWords(needs: number, has: number): string;
  onCue?(cue: Cue): void;
}

interface Game {
  table: Table;
  state: State;
  faces: Face[];
}

/** Shows a game on a canvas. It changes no game, and draws no frame while nothing moves. */
export class Board {
  readonly canvas = document.createElement("canvas");
  readonly #painter = new Painter(this.canvas, () => this.#layOut(true));
  readonly #resizes = new ResizeObserver(() => this.#layOut());
  readonly #life = new AbortController();
  readonly #calm = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #breeze = new Breeze();
  /** How much of the field is under the cover. */
  readonly #covered = new Glide();
  #stage: Stage = { field: this.canvas };
  #game: Game | null = null;
  #layout: { view: View; spritesOf: SpriteMaker } | null = null;
  #layoutKey = "";
  #viewport: Viewport = { x: 0, y: 0, scale: 1 };
  #marked: number | undefined;
  #playback: Playback | null = null;
  #frame = 0;

  constructor(readonly hooks: BoardHooks) {
    const { signal } = this.#life;
    this.#resizes.observe(this.canvas);
    watchPixelRatio(() => this.#layOut(), signal);
    // A hidden page gets no frames, and nobody should wait for them.
    document.addEventListener("visibilitychange", () => document.hidden && this.finish(), { signal });
    this.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    this.canvas.addEventListener("click", (event) => {
      if (this.#playback) this.finish();
      else this.#stage.onTap?.(this.toWorld(event));
    });
  }

  get view(): View | null {
    return this.#layout?.view ?? null;
  }

  set stage(stage: Stage) {
    // The canvas stays observed: WebKit reports a loop if it is observed anew while sizes are being told.
    const partsOf = ({ field, cover }: Stage): Element[] =>
      [field, cover].filter((part): part is Element => !!part && part !== this.canvas);
    for (const part of partsOf(this.#stage)) this.#resizes.unobserve(part);
    for (const part of partsOf(stage)) this.#resizes.observe(part);
    this.#stage = stage;
    this.#marked = undefined;
  }

  /** Shows a state at rest, with the dice as they last fell. */
  show(table: Table, state: State, faces?: Face[]): void {
    this.#stop();
    // Before the first roll, a die shows its picture if it has one, and else its highest face.
    const unrolled = table.die.find((face) => typeof face === "string") ?? table.die.at(-1);
    this.#game = { table, state, faces: faces ?? Array(table.dice).fill(unrolled) };
    this.#layOut();
  }

  /** Picks out a hurdle, and brings it into view. */
  mark(hurdle: number | undefined): void {
    this.#marked = hurdle;
    this.#draw(performance.now());
  }

  /** Animates an action from the state on show to `after`. It settles when that has been shown. */
  play(events: Event[], after: State, speed: Speed): Promise<void> {
    this.#stop();
    if (!this.#game) return Promise.resolve();
    const { table, state: before, faces } = this.#game;
    this.#game = { table, state: after, faces: events[0].type === "roll" ? events[0].faces : faces };
    this.#marked = undefined;
    const { view } = this;
    if (speed === "instant" || document.hidden || !view) return Promise.resolve(this.finish());
    const calm = this.#calm.matches;
    const timeline = timelineOf({ table, before, faces, events, after, calm, follows: view.follows });
    const longest = after.phase === "over" ? FAST_FINISH_MS : FAST_MS;
    const rate = speed === "fast" ? Math.max(3, timeline.length / longest) : 1;
    return new Promise((done) => {
      const now = performance.now();
      this.#playback = new Playback(timeline, now, rate, done);
      if (!calm) this.#breeze.blow(now, this.#playback.ends);
      this.#requestFrame();
    });
  }

  /** Skips to the end of what is playing. */
  finish(): void {
    this.#stop();
    this.#draw(performance.now());
  }

  destroy(): void {
    this.#stop();
    this.#game = this.#layout = null;
    cancelAnimationFrame(this.#frame);
    this.#life.abort();
    this.#resizes.disconnect();
    this.#painter.release();
  }

  toWorld({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const place = inCanvas(this.canvas, new DOMRect(clientX, clientY));
    const { x, y, scale } = this.#viewport;
    return { x: x + place.x / scale, y: y + place.y / scale };
  }

  /** In CSS pixels from the canvas's corner. */
  toCanvas(place: Point): Point {
    const { x, y, scale } = this.#viewport;
    return { x: (place.x - x) * scale, y: (place.y - y) * scale };
  }

  #stop(): void {
    const playback = this.#playback;
    if (!playback) return;
    this.#playback = null;
    this.#breeze.drop(performance.now());
    playback.done();
  }

  #layOut(force = false): void {
    if (!this.#game) return;
    const { canvas } = this;
    const { table } = this.#game;
    const { cover, framing = "auto" } = this.#stage;
    const size = { x: 0, y: 0, width: canvas.clientWidth, height: canvas.clientHeight };
    const field = inCanvas(canvas, this.#stage.field.getBoundingClientRect());
    const { venue, ...plain } = table;
    const key = JSON.stringify([size, Object.values(field).map(Math.round), devicePixelRatio, framing, plain]);
    if (force || key !== this.#layoutKey || venue !== this.view?.table.venue) {
      this.#layoutKey = key;
      this.#layout = null;
      if (size.width && size.height && field.width >= 1 && field.height >= 1) {
        const view = new View(table, size, field, framing);
        this.#layout = { view, spritesOf: spriteMaker(view) };
        this.#painter.prepare(view, devicePixelRatio);
      }
    }
    const now = performance.now();
    const coverTop = cover ? inCanvas(canvas, cover.getBoundingClientRect()).y : Infinity;
    const covered = Math.max(0, Math.round(field.y + field.height - coverTop));
    if (covered !== this.#covered.to) this.#covered.start(now, covered, this.#calm.matches ? 0 : GIVE_WAY_MS);
    this.#draw(now);
    this.#stage.onLayout?.();
  }

  #requestFrame(): void {
    this.#frame ||= requestAnimationFrame(this.#onFrame);
  }

  readonly #onFrame = (): void => {
    this.#frame = 0;
    const now = performance.now();
    const playback = this.#playback;
    playback?.sound(now, (cue) => this.hooks.onCue?.(cue));
    if (playback && now >= playback.ends) this.#stop();
    this.#draw(now);
  };

  #sceneAt(now: number, { table, state, faces }: Game): Scene {
    const track = this.view?.track;
    const playback = this.#playback;
    if (playback) return playback.timeline.sceneAt(playback.timeAt(now), track);
    const dice = faces.map((face) => ({ face, thrown: 1, tipped: state.phase === "rail" ? 1 : 0 }));
    const scene = stillScene(state, dice, track);
    const marked = this.#marked;
    if (marked === undefined) return scene;
    return { ...scene, marked, camera: aim(track, shotOf(table.course.hurdles[marked] + 0.5)) };
  }

  /** Draws one frame, and asks for another if anything is still on its way. */
  #draw(now: number): void {
    const game = this.#game;
    if (!game) return;
    const { framing } = this.#stage;
    const scene = this.#sceneAt(now, game);
    if (framing === "backdrop" || framing === "whole") scene.waiting = false;
    this.#stage.onFrame?.(scene);
    const blurred = this.#paint(now, scene, game.state);
    if (blurred || this.#playback || now < Math.max(this.#breeze.until, this.#covered.until)) this.#requestFrame();
  }

  /** Returns whether the picture is still to be sharpened. */
  #paint(now: number, scene: Scene, { phase }: State): boolean {
    if (!this.#layout) return false;
    const { view, spritesOf } = this.#layout;
    const covered = this.#covered.at(now);
    const viewport = this.#painter.onPixels(view.viewport(scene.camera, covered));
    this.#viewport = viewport;
    const sprites = spritesOf(scene, {
      viewport,
      covered,
      // A choice needs the room more.
      strip: view.follows && !this.#stage.framing && (!!this.#playback || phase === "roll" || phase === "opening"),
      sway: (period, offset) => this.#breeze.sway(now, period, offset),
      stirred: new Map(),
      shortfallWords: this.hooks.shortfallWords,
      scoreboard: (of) => {
        const rect = this.#stage.scoreboard?.(of)?.getBoundingClientRect();
        return rect && this.toWorld({ clientX: rect.x + rect.width / 2, clientY: rect.y + rect.height / 2 });
      },
    });
    return this.#painter.paint(viewport, sprites);
  }
}
