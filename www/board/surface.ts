// The canvas in its page: how a table is laid out on it, and where its points are.

import type { Shot } from "./camera.js";
import { grown } from "./layout/props.js";
import type { Prop } from "./layout/scenery.js";
import { spotAt } from "./layout/track.js";
import { type Box, type Point, union } from "./maths.js";
import { inCanvas, watchPixelRatio } from "./measure.js";
import { Painter } from "./paint/painter.js";
import type { Scene, Table } from "./scene.js";
import { lawnSprites, type RideSprites, type SpriteMaker, spriteMaker } from "./sprites/index.js";
import { spectatorsOf } from "./sprites/scenery.js";
import { STILL, type Stirring } from "./sprites/sprite.js";
import type { Stage } from "./stage.js";
import { lawnSetting, type Setting, View, type Viewport } from "./view.js";

/** How much more of the ground is painted round a close-up, so that the last of the way in is sharp too. */
const ON_THE_WAY = 24;

const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export class Surface {
  readonly canvas = document.createElement("canvas");
  /** Once they have been fetched. */
  rideSprites: RideSprites | undefined;
  viewport: Viewport = { x: 0, y: 0, scale: 1 };
  readonly #painter: Painter;
  readonly #resizes: ResizeObserver;
  readonly #listening = new AbortController();
  #stage: Stage = { field: this.canvas };
  /** A maker keeps what its last scene showed, so the scenes to come have one of their own. */
  #layout: { setting: Setting; spritesOf: SpriteMaker; spritesToCome: SpriteMaker } | null = null;
  #layoutKey = "";
  /** In CSS pixels. */
  #hand: Point = { x: 0, y: 0 };

  /** `onChange` is called when it must be laid out again. */
  constructor(onChange: () => void) {
    this.#painter = new Painter(this.canvas, () => {
      this.#layoutKey = "";
      onChange();
    });
    this.#resizes = new ResizeObserver(onChange);
    this.#resizes.observe(this.canvas);
    watchPixelRatio(onChange, this.#listening.signal);
  }

  get stage(): Stage {
    return this.#stage;
  }

  set stage(stage: Stage) {
    // The canvas stays observed: WebKit reports a loop if it is observed anew while sizes are being told.
    if (this.#stage.field !== this.canvas) this.#resizes.unobserve(this.#stage.field);
    if (stage.field !== this.canvas) this.#resizes.observe(stage.field);
    this.#stage = stage;
  }

  get setting(): Setting | undefined {
    return this.#layout?.setting;
  }

  /** A lawn has none, and neither has a box with no room. */
  get view(): View | null {
    const { setting } = this;
    return setting instanceof View ? setting : null;
  }

  /** Paints the ground anew only if something that it depends on has changed. */
  layOut(table: Table): void {
    const { canvas } = this;
    const { hand, framing = "auto" } = this.#stage;
    const size = { x: 0, y: 0, width: canvas.clientWidth, height: canvas.clientHeight };
    const field = this.#boxOf(this.#stage.field);
    this.#hand = hand ? middleOf(this.#boxOf(hand)) : { x: size.width, y: size.height };
    const { venue, ...game } = table;
    const key = JSON.stringify([
      size,
      Object.values(field).map(Math.round),
      devicePixelRatio,
      framing,
      framing === "lawn" || game,
    ]);
    if (key === this.#layoutKey && venue === this.setting?.grounds.venue) return;
    this.#layoutKey = key;
    this.#layout = null;
    if (!size.width || !size.height || field.width < 1 || field.height < 1) return;
    const setting = framing === "lawn" ? lawnSetting(venue, size, field) : new View(table, size, field, framing);
    const maker = (): SpriteMaker => (setting instanceof View ? spriteMaker(setting) : lawnSprites(setting.grounds));
    this.#layout = { setting, spritesOf: maker(), spritesToCome: maker() };
    this.#painter.prepare(setting, devicePixelRatio);
  }

  /** Has the ground ready for those of these shots that are close. It is painted for a close-up, unless a `fineness` is given. */
  lookAhead(shots: Shot[], fineness?: number): void {
    const { view } = this;
    if (!view) return;
    const close = shots.map((shot) => view.frame(shot)).filter(({ scale }) => scale > view.scale);
    if (close.length)
      this.#painter.lookAhead(
        grown(close.map((frame) => view.seen(frame)).reduce(union), ON_THE_WAY),
        fineness ?? view.closeScale,
      );
  }

  /** Has the bitmaps ready for a scene that is soon to come, and for those who may cheer a jump in it. */
  foresee(scene: Scene): void {
    if (!this.#layout) return;
    const { setting, spritesToCome } = this.#layout;
    const cheering = scene.ponies[scene.pony]?.lift ? this.spectatorsIn(scene) : [];
    const stirred = new Map(cheering.map((prop) => [prop, 0.5]));
    const viewport = setting.viewport(scene.camera);
    this.#painter.foresee(
      viewport,
      spritesToCome(scene, { ...STILL, stirred, viewport, hand: viewport }, this.rideSprites),
    );
  }

  /** Those who are near the pony in play. */
  spectatorsIn({ ponies, pony }: Scene): Prop[] {
    const { view } = this;
    return view && ponies[pony] ? spectatorsOf(view.grounds, spotAt(view.track, ponies[pony].at)) : [];
  }

  paint(scene: Scene, stirring: Stirring, playing: boolean, last: boolean): void {
    if (!this.#layout) return;
    const { setting, spritesOf } = this.#layout;
    const viewport = this.#painter.onPixels(setting.viewport(scene.camera));
    const moving = playing && (["x", "y", "scale"] as const).some((key) => viewport[key] !== this.viewport[key]);
    this.viewport = viewport;
    const sprites = spritesOf(
      scene,
      {
        ...stirring,
        viewport,
        hand: this.#fromCanvas(this.#hand),
        scoreboard: (of) => {
          const figure = this.#stage.scoreboard?.(of);
          return figure && this.#fromCanvas(middleOf(this.#boxOf(figure)));
        },
      },
      this.rideSprites,
    );
    this.#painter.paint(viewport, sprites, moving, last);
  }

  toWorld({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    return this.#fromCanvas(inCanvas(this.canvas, new DOMRect(clientX, clientY)));
  }

  toCanvas(place: Point): Point {
    const { x, y, scale } = this.viewport;
    return { x: (place.x - x) * scale, y: (place.y - y) * scale };
  }

  release(): void {
    this.#layout = null;
    this.#listening.abort();
    this.#resizes.disconnect();
    this.#painter.release();
  }

  #boxOf(element: Element): Box {
    return inCanvas(this.canvas, element.getBoundingClientRect());
  }

  #fromCanvas(place: Point): Point {
    const { x, y, scale } = this.viewport;
    return { x: x + place.x / scale, y: y + place.y / scale };
  }
}
