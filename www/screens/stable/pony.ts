// The big pony: its two canvases, its clock, and the fingers on it.

import type { StallGift } from "../../board/art/gifts/index.js";
import { Pen } from "../../board/art/pen.js";
import { type Drag, watchDrags } from "../../board/drags.js";
import type { Box, Point } from "../../board/maths.js";
import { affordableRatio } from "../../board/paint/canvas.js";
import { reducesMotion } from "../../platform/motion.js";
import { button, h } from "../../ui/dom.js";
import type { Arrangement } from "./arrange.js";
import { drawBarn, drawRafters, drawShelf } from "./art/barn.js";
import { CLUTTER } from "./art/clutter.js";
import type { Tool } from "./art/tools.js";
import { placeAt } from "./boxes.js";
import { Care, type Keeper } from "./care/care.js";
import { drawSight } from "./care/paint.js";
import type { Show } from "./care/shows.js";
import type { Visit } from "./visit.js";

/** What can be tapped of the standing pony. */
const BODY: Box = { x: -46, y: -165, width: 136, height: 167 };
const MOST_RATIO = 2;

export class StallPony {
  /** Both fill the screen: the barn behind all else, and the pony over the tray, from which its tools come. */
  readonly barn = h("canvas.barn", { "aria-hidden": true, oncontextrestored: () => this.#paintBarn() });
  readonly canvas = h("canvas.live", { "aria-hidden": true, oncontextrestored: () => this.#wake() });
  readonly button: HTMLButtonElement;
  readonly #care: Care;
  #arrangement: Arrangement | undefined;
  #frame = 0;
  #lastDown: Point | undefined;
  /** The drag that has a tool in hand. A second finger takes over from the first. */
  #drag: Drag | undefined;

  constructor(
    readonly visit: Visit,
    onCare: Keeper["onCare"],
  ) {
    const sound: Keeper["sound"] = (cue) => visit.uses.sound(cue, { step: visit.nature % 4 });
    this.#care = new Care({ favourite: visit.favourite, sound, onCare });
    this.button = button("big-pony repeats", {}, () => {
      this.#care.poke(performance.now(), this.#lastDown);
      this.#lastDown = undefined;
      this.#wake();
    });
    // Even a tap on the wall is answered.
    this.barn.addEventListener("click", ({ clientX, clientY }) => {
      this.#care.glance(this.#placeAt(clientX, clientY), performance.now());
      sound("tap");
      this.#wake();
    });
    watchDrags(this.button, (down) => {
      this.#lastDown = this.#placeAt(down.clientX, down.clientY);
      return this.drag("hand", down);
    });
  }

  place(arrangement: Arrangement): void {
    this.#arrangement = arrangement;
    const { unit, hooves } = arrangement;
    const [x, y] = [hooves.x + BODY.x * unit, hooves.y + BODY.y * unit];
    placeAt(this.button, { x, y, width: BODY.width * unit, height: BODY.height * unit });
    this.#paintBarn();
    this.#paint();
  }

  perform(...shows: Show[]): void {
    this.#care.perform(shows, performance.now());
    this.#wake();
  }

  glance(at: Element): void {
    this.#care.glance(this.#middleOf(at), performance.now());
    this.#wake();
  }

  towel(): void {
    this.#care.towel();
  }

  sleep(asleep: boolean): void {
    this.#care.sleep(asleep, performance.now());
    this.#wake();
  }

  use(tool: Tool, from: Element): void {
    this.#care.use(tool, this.#middleOf(from), performance.now());
    this.#wake();
  }

  drag(tool: Tool, { clientX, clientY }: PointerEvent): Drag {
    let taken = false;
    const drag: Drag = {
      move: (by) => {
        const place = this.#placeAt(clientX + by.x, clientY + by.y);
        if (!taken) {
          this.#drag = drag;
          this.#care.take(tool, place, performance.now());
        }
        taken = true;
        if (this.#drag === drag) this.#care.move(place, performance.now());
        this.#wake();
      },
      end: () => {
        if (this.#drag === drag) this.#care.letGo(performance.now());
        this.#lastDown = undefined;
        this.#wake();
      },
    };
    return drag;
  }

  /** Hears which tool is out of the tray, if any. */
  onHold: (tool?: Tool) => void = () => {};

  leave(): void {
    cancelAnimationFrame(this.#frame);
    this.#arrangement = undefined;
    for (const canvas of [this.barn, this.canvas]) canvas.width = canvas.height = 0;
  }

  /** From the window's pixels to the pony's units. A host may have scaled the element. */
  #placeAt(clientX: number, clientY: number): Point {
    const { unit = 1, hooves = { x: 0, y: 0 } } = this.#arrangement ?? {};
    const { x, y, width } = this.canvas.getBoundingClientRect();
    const zoom = this.canvas.clientWidth / width;
    return { x: ((clientX - x) * zoom - hooves.x) / unit, y: ((clientY - y) * zoom - hooves.y) / unit };
  }

  #middleOf(element: Element): Point {
    const { x, y, width, height } = element.getBoundingClientRect();
    return this.#placeAt(x + width / 2, y + height / 2);
  }

  /** Clears a canvas, and gives a pen whose origin is at the hooves. */
  #penOn(canvas: HTMLCanvasElement, { unit, hooves }: Arrangement): Pen | undefined {
    const { clientWidth, clientHeight } = canvas;
    const ratio = affordableRatio(clientWidth, clientHeight, Math.min(MOST_RATIO, devicePixelRatio));
    const [width, height] = [Math.round(clientWidth * ratio), Math.round(clientHeight * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    if (!context) return undefined;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.setTransform(unit * ratio, 0, 0, unit * ratio, hooves.x * ratio, hooves.y * ratio);
    return new Pen(context);
  }

  #paintBarn(): void {
    const pen = this.#arrangement && this.#penOn(this.barn, this.#arrangement);
    if (!pen || !this.#arrangement) return;
    const { unit, hooves, shelves, things } = this.#arrangement;
    const inUnits = ({ x, y, width, height }: Box): Box => ({
      x: (x - hooves.x) / unit,
      y: (y - hooves.y) / unit,
      width: width / unit,
      height: height / unit,
    });
    const view = inUnits({ x: 0, y: 0, width: this.barn.clientWidth, height: this.barn.clientHeight });
    drawBarn(pen, view, this.visit.look.tack.colour);
    drawRafters(pen, view);
    for (const shelf of shelves) drawShelf(pen, inUnits(shelf));
    for (const [gift, draw] of Object.entries(CLUTTER) as [StallGift, (pen: Pen) => void][]) {
      const box = things.get(gift);
      // What stands on the floor would look like a thing to play with.
      if (!box || box.y > hooves.y || this.visit.earnings.earned.includes(gift)) continue;
      const { x, y, width, height } = inUnits(box);
      pen.transformed([width / 100, 0, 0, width / 100, x + width / 2, y + height / 2], () => draw(pen));
    }
  }

  #wake(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  #paint(): void {
    const pen = this.#arrangement && this.#penOn(this.canvas, this.#arrangement);
    if (!pen) return;
    const now = performance.now();
    const sight = this.#care.sight(now);
    const { look, page } = this.visit;
    drawSight(pen, sight, { look, ridden: page === "rider" || page === "wall", still: reducesMotion() }, now);
    this.onHold(sight.hold?.tool);
    if (sight.moving) this.#wake();
  }
}
