// How the world sits in the box: its layout and scale, and what a camera sees of it.

import { type Camera, EYE_LEVEL } from "./camera.js";
import type { Grounds } from "./layout/grounds.js";
import { layTrack } from "./layout/lay-track.js";
import { placeScenery } from "./layout/scenery.js";
import { SPACE_SIZE, type Track } from "./layout/track.js";
import { type Box, clamp, type Point } from "./maths.js";
import type { Table } from "./scene.js";

/** In CSS pixels. Where a space would be smaller, the camera follows the pony instead. */
const SMALLEST_SPACE = 36;
const CLOSE_SCALE = 0.48;
/** In CSS pixels: how far the camera can give way to a panel that has grown over the field. */
const MOST_LIFT = 150;

/** A `backdrop` shows nothing of the turn, and prefers the whole track to large spaces. */
export type Framing = "auto" | "backdrop" | "lawn" | "whole" | "close";

/** What the canvas shows: the point of the world at its top left corner, and CSS pixels to a unit of the world. */
export interface Viewport extends Point {
  scale: number;
}

export class View {
  readonly track: Track;
  /** CSS pixels to one unit of the world, at a zoom of 1. */
  readonly scale: number;
  readonly follows: boolean;
  /** All the ground that can come into view. */
  readonly world: Box;
  readonly grounds: Grounds;

  /** `field` is the part of the canvas that no control covers. */
  constructor(
    readonly table: Table,
    readonly size: Box,
    readonly field: Box,
    framing: Framing,
  ) {
    // A close view is of the long straights that a wide box gets.
    const aspect = framing === "close" ? 3 : clamp(field.width / field.height, 0.4, 3);
    this.track = layTrack(table.course, table.obstacleSpaces, table.venue, aspect);
    const { bounds } = this.track;
    const fit = Math.min(field.width / bounds.width, field.height / bounds.height);
    this.follows =
      fit * SPACE_SIZE < { auto: SMALLEST_SPACE, backdrop: 22, lawn: 0, whole: 0, close: Infinity }[framing];
    // If the whole width fits at a good size, the camera need only move up and down.
    const across = field.width / bounds.width;
    // In the smallest boxes, seeing the whole pony comes before the size of a space.
    const closest = field.height / 340;
    const following = across * SPACE_SIZE >= SMALLEST_SPACE ? Math.min(across, CLOSE_SCALE * 1.2) : CLOSE_SCALE;
    this.scale =
      framing === "close"
        ? Math.min(field.height / 300, field.width / 520)
        : this.follows
          ? Math.min(following, closest)
          : fit;

    const [first, last] = [0, 1].map((side) => this.#limit(this.scale, side));
    this.world = {
      ...first,
      width: last.x - first.x + size.width / this.scale,
      height: last.y - first.y + (size.height + MOST_LIFT) / this.scale,
    };
    const { world, track } = this;
    const { venue } = table;
    this.grounds = { venue, world, track, horizon: track.horizon, props: placeScenery(venue.scenery, track, world) };
  }

  /** As near to what the camera wants as keeps the field on the course. A panel covers its lowest `covered` pixels. */
  viewport({ x, y, zoom }: Camera, covered = 0): Viewport {
    const { field } = this;
    const scale = this.scale * Math.max(1, zoom);
    const first = this.#limit(scale, 0);
    const last = this.#limit(scale, 1);
    const level = clamp(y - (field.y + field.height / 2) / scale, first.y, last.y);
    const clear = y + EYE_LEVEL + 80 - (field.y + field.height - covered) / scale;
    return {
      x: clamp(x - (field.x + field.width / 2) / scale, first.x, last.x),
      y: covered ? clamp(clear, level, level + MOST_LIFT / scale) : level,
      scale,
    };
  }

  /** The canvas's corner, with the field at the top left (0) or bottom right (1) of the course. What fits is centred. */
  #limit(scale: number, side: number): Point {
    const { field } = this;
    const { bounds } = this.track;
    const share = (slack: number): number => slack * (slack > 0 ? side : 0.5);
    return {
      x: bounds.x + share(bounds.width - field.width / scale) - field.x / scale,
      y: bounds.y + share(bounds.height - field.height / scale) - field.y / scale,
    };
  }
}
