import type { Pen } from "../art/pen.js";
import type { Prop } from "../layout/scenery.js";
import { type Box, ORIGIN, type Point, standing } from "../maths.js";
import { CLOSE_UP, NEAR, type View, type Viewport } from "../view.js";

/** A drawing about the origin. */
export interface Picture {
  /** Within one layout, pictures with the same key are the same. One with no key is new in each frame. */
  key?: string;
  /** Whether it comes back often enough to be kept as a bitmap. */
  lasting?: boolean;
  /** How much it is stretched as a rule, if at all. Its bitmap is made that much finer. */
  grain?: number;
  /** All that it paints. */
  box: Box;
  draw(pen: Pen): void;
}

/** A picture at a place in the world. */
export interface Sprite extends Point {
  picture: Picture;
  /** Higher is nearer. */
  depth: number;
  /** Enlarges the finished picture, outlines and all. */
  stretch: number;
}

/** What moves of its own accord, or at a poke. */
export interface Stirring {
  /** A swing between -1 and 1 that dies away when play stops. */
  sway(period: number, phase: number): number;
  /** The scenery, hurdles and places on the grass that are answering, each with how far it has got, from 0 to 1. */
  stirred: ReadonlyMap<Prop, number>;
  knocked: ReadonlyMap<number, number>;
  tickled: ReadonlyMap<Point, number>;
}

export const STILL: Stirring = { sway: () => 0, stirred: new Map(), knocked: new Map(), tickled: new Map() };

/** What the sprites of a frame depend on, besides the layout and the scene. */
export interface Surroundings extends Stirring {
  viewport: Viewport;
  /** Where the dice are thrown from. */
  hand: Point;
  /** Where a seat's faults are shown. */
  scoreboard?(seat: number): Point | undefined;
}

/** The depths of what lies on the ground, and of what floats over everything. */
export const FLAT = -1e6;
export const ABOVE = 1e6;
/** The depth of a scene that hides the board. What stands in it is nearer. */
export const BACKDROP = ABOVE * 2;

/** The grain of what the camera comes right in on. In a wide box it is exact, so that such a bitmap is copied and not stretched. */
export const NEAR_GRAIN = CLOSE_UP.height / NEAR.height;

/** The box of a picture that stands on the origin. */
export const reach = (halfWidth: number, up: number, down: number): Box => standing(ORIGIN, halfWidth, up, down);

export const lasting = (key: string, box: Box, draw: Picture["draw"]): Picture => ({ key, lasting: true, box, draw });

/** For a picture of a stroke or two, which is drawn as quickly as it is copied. */
export const simple = (key: string, box: Box, draw: Picture["draw"]): Picture => ({ key, box, draw });

export function sprite(picture: Picture, { x, y }: Point, depth = y, stretch = 1): Sprite {
  return { picture, x, y, depth, stretch };
}

/** The part of the world that no control covers. */
export function fieldInWorld({ field }: View, { viewport: { x, y, scale } }: Surroundings): Box {
  return {
    x: x + field.x / scale,
    y: y + field.y / scale,
    width: field.width / scale,
    height: field.height / scale,
  };
}
