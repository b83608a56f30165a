// How the world sits in the box: its layout and scales, and what a camera sees of it.

import { type Camera, type Focus, RUN_OUT, type Shot } from "./camera.js";
import type { Grounds } from "./layout/grounds.js";
import { layLawn } from "./layout/lawn.js";
import { layTrack } from "./layout/lay-track.js";
import { diceBox, type Places, placesOn } from "./layout/places.js";
import { grown } from "./layout/props.js";
import { placeScenery } from "./layout/scenery.js";
import { SPACE_SIZE, spotAt, type Track } from "./layout/track.js";
import { type Box, between, clamp, mix, ORIGIN, overlaps, type Point, range, standing, union } from "./maths.js";
import type { Table } from "./scene.js";
import type { Venue } from "./venues/venue.js";

/** In CSS pixels. Where a space would be smaller, the camera follows the pony instead. */
const SMALLEST_SPACE = 36;
/** Where a space would be smaller than this, the whole course is never shown. */
const SMALLEST_IN_OVERVIEW = 20;
const FOLLOWING_SCALE = 0.54;
/** Below a pony, in units of the world. */
const CHOICE_ROOM = 215;
const READABLE_SCALE = 0.68;
/** What a close-up must hold, in units of the world: a pony in the air, with the die on the grass below it. */
export const CLOSE_UP = { width: 480, height: 455 };
/** The same for a pony that stands at a hurdle. */
export const NEAR = { width: 380, height: 320 };

/** A `lawn` has no track, and shows nothing of the game. */
export type Framing = "auto" | "lawn" | "whole" | "close";

/** What the canvas shows: the point of the world at its top left corner, and CSS pixels to a unit of the world. */
export interface Viewport extends Point {
  scale: number;
}

/** Grounds in a box. */
export interface Setting {
  readonly size: Box;
  readonly grounds: Grounds;
  /** CSS pixels to one unit of the world: as a rule, and in a close-up. */
  readonly scale: number;
  readonly closeScale: number;
  viewport(camera: Camera): Viewport;
}

/** The nearer of the two scales at which things are painted. */
export const paintedScale = ({ scale, closeScale }: Setting, now: number): number =>
  now > (scale + closeScale) / 2 ? closeScale : scale;

export function lawnSetting(venue: Venue, size: Box, field: Box): Setting {
  const scale = Math.min(size.width, size.height) / 560;
  const inWorld = ({ x, y, width, height }: Box): Box => ({
    x: (x - field.x - field.width / 2) / scale,
    y: (y - field.y - field.height * 0.38) / scale,
    width: width / scale,
    height: height / scale,
  });
  const grounds = layLawn(venue, inWorld(size), inWorld(field));
  return { size, grounds, scale, closeScale: scale, viewport: () => ({ ...grounds.world, scale }) };
}

export class View implements Setting {
  readonly track: Track;
  readonly scale: number;
  readonly closeScale: number;
  readonly follows: boolean;
  /** All the ground that can come into view. */
  readonly world: Box;
  readonly grounds: Grounds;
  readonly places: Places;
  readonly #nearScale: number;
  readonly #wholeScale: number;
  readonly #leastScale: number;
  readonly #framed = new WeakMap<Shot, Viewport>();

  /** `field` is the part of the canvas that no control covers. */
  constructor(
    readonly table: Table,
    readonly size: Box,
    readonly field: Box,
    framing: Exclude<Framing, "lawn">,
  ) {
    // A close view is of the long straights that a wide box gets.
    const aspect = framing === "close" ? 3 : clamp(field.width / field.height, 0.4, 3);
    const { venue } = table;
    const track = layTrack(table.course, table.obstacleSpaces, venue, aspect);
    const { bounds } = track;
    const fit = Math.min(field.width / bounds.width, field.height / bounds.height);
    const close = Math.min(field.width / CLOSE_UP.width, field.height / CLOSE_UP.height);
    this.track = track;
    this.follows = fit * SPACE_SIZE < { auto: SMALLEST_SPACE, whole: 0, close: Infinity }[framing];
    // If the whole width fits at a good size, the camera need only move up and down.
    const across = field.width / bounds.width;
    const following =
      across * SPACE_SIZE >= SMALLEST_SPACE ? Math.min(across, FOLLOWING_SCALE * 1.15) : FOLLOWING_SCALE;
    // In the smallest boxes, seeing the whole pony comes before the size of a space.
    this.scale = framing === "close" ? close : this.follows ? Math.min(following, field.height / 340) : fit;
    this.closeScale = Math.max(this.scale, close);
    this.#nearScale = Math.max(this.closeScale, Math.min(field.width / NEAR.width, field.height / NEAR.height));
    this.#wholeScale = framing === "auto" && fit * SPACE_SIZE >= SMALLEST_IN_OVERVIEW ? fit : this.scale;
    // A rider's two ponies may be a whole course apart.
    this.#leastScale = table.paired ? Math.max(fit, framing === "close" ? close / 2 : 0) : this.#wholeScale;

    // There is ground enough beyond the finish to have a winner in the middle of a close-up.
    const world = [this.scale, this.#leastScale]
      .flatMap((scale) => [0, 1].map((side) => this.seen({ ...this.#limit(scale, side), scale })))
      .concat(
        framing === "auto"
          ? standing(spotAt(track, track.course.finish), field.width / 2 / this.closeScale + RUN_OUT, 0, 0)
          : [],
      )
      .reduce(union);
    this.world = world;
    // Among obstacles it matters where a roll ends.
    const numbered = table.numbered || table.obstacleSpaces > 0;
    this.grounds = {
      venue,
      world,
      track,
      numbered,
      horizon: track.horizon,
      props: placeScenery(venue.scenery, track, world),
    };
    // A die may fall on flowers, but not on anybody's head.
    const tall = this.grounds.props.map(({ box }) => box).filter(({ height }) => height > 45);
    const spare = (field.height / this.scale - bounds.height) / 2;
    const inSight = this.follows ? bounds : grown(bounds, 0, 0, spare);
    this.places = placesOn(track, tall, inSight, table.dice, this.ponySize());
  }

  /** From afar, ponies are drawn larger than life, so that they stand out. */
  ponySize(scale = this.scale): number {
    const farOff = this.follows ? 1 : clamp(READABLE_SCALE / this.scale, 1, 1.3);
    return scale > this.scale ? mix(farOff, 1, clamp((scale - this.scale) / (this.closeScale - this.scale))) : farOff;
  }

  /** The part of the world that the canvas shows. */
  seen({ x, y, scale }: Viewport): Box {
    return { x, y, width: this.size.width / scale, height: this.size.height / scale };
  }

  viewport({ from, to, t }: Camera): Viewport {
    const last = this.frame(to);
    if (t >= 1) return last;
    const first = this.frame(from);
    // The edges of the picture move evenly, so that a zoom keeps its aim.
    const scale = first.scale === last.scale ? last.scale : 1 / mix(1 / first.scale, 1 / last.scale, t);
    return { ...between(first, last, t), scale };
  }

  /** Most shots last for many frames, so each is worked out once. */
  frame(shot: Shot): Viewport {
    const framed = this.#framed.get(shot) ?? this.#compose(shot);
    this.#framed.set(shot, framed);
    return framed;
  }

  /** Has the middle of a shot in the middle of the field, as far as keeps its lead in sight and stays on the ground. */
  #compose(shot: Shot): Viewport {
    if (shot.focus) return this.#focusOn(shot.focus, shot);
    const { field, world } = this;
    const [wanted, ...needs] = this.#subjects(shot);
    const fits = Math.min(field.width / wanted.width, field.height / wanted.height);
    const near = clamp(fits, this.scale, this.#nearScale);
    const scales = { whole: this.#wholeScale, usual: this.scale, close: this.closeScale, near };
    const scale = shot.all ? clamp(fits, this.#leastScale, scales[shot.range]) : scales[shot.range];
    const roams = scale > this.scale;
    const first = roams ? world : this.#limit(scale, 0);
    const last = roams
      ? { x: world.x + world.width - this.size.width / scale, y: world.y + world.height - this.size.height / scale }
      : this.#limit(scale, 1);
    const along = (axis: "x" | "y", extent: "width" | "height"): number => {
      const span = field[extent] / scale;
      let start = wanted[axis] + (wanted[extent] - span) / 2;
      for (const needed of needs) {
        const slack = span - needed[extent];
        start = slack > 0 ? clamp(start, needed[axis] - slack, needed[axis]) : needed[axis] - (shot.choice ? 0 : slack);
      }
      return clamp(start - field[axis] / scale, first[axis], last[axis]);
    };
    return { x: along("x", "width"), y: along("y", "height"), scale };
  }

  /** An upright box has the pictures of a choice one above the other, and a long low one has them at the sides. */
  get #choiceRoom(): number {
    const { width, height } = this.field;
    if (width > height * 2.4) return 40;
    return height > width ? CHOICE_ROOM * 3 : CHOICE_ROOM;
  }

  #focusOn({ on, ahead = 0, width, up, down, top = 0 }: Focus, { dice }: Shot): Viewport {
    const { field, world, size, track } = this;
    const spot = on === "dice" ? { ...(dice ? this.places.ofDice(dice) : ORIGIN), heading: ORIGIN } : spotAt(track, on);
    const scale = Math.max(this.scale, Math.min(field.width / width, field.height / (up + down)));
    const left = spot.x + (spot.heading.x < 0 ? -ahead : ahead) - field.width / scale / 2;
    const above = Math.max(top, (up - down + field.height / scale) / 2);
    return {
      x: clamp(left - field.x / scale, world.x, world.x + world.width - size.width / scale),
      y: clamp(spot.y - above - field.y / scale, world.y, world.y + world.height - size.height / scale),
      scale,
    };
  }

  /** What a shot is centred on, and then what is brought into sight in turn, so that the last matters most. */
  #subjects({ range: distance, from, to, dice, lineup, lead, choice, all, roll }: Shot): Box[] {
    const { track, places } = this;
    const landed = dice && places.ofDice(dice);
    const fallen = landed ? [diceBox(landed, this.table.dice)] : [];
    const company = (wanted: Box): Box[] =>
      (lineup ? places.standing(lineup) : [])
        .map((spot) => standing(spot, 80, 130, 20))
        .filter((box) => overlaps(box, wanted));
    if (all) {
      const ridden = [...all.flatMap((at) => this.#reach(at, roll)), ...fallen].reduce(union);
      const ponies = all.filter((at) => at < track.course.finish).flatMap((at) => this.#reach(at, 0));
      const beside = lineup ? places.standing(lineup).filter((_, pony) => all.includes(lineup.spaces[pony])) : [];
      return [
        [ridden, ...beside.map((spot) => standing(spot, 80, 130, 20))].reduce(union),
        ridden,
        ponies.reduce(union),
      ];
    }
    if (distance === "near") {
      const pony = standing(spotAt(track, from), 140, 215, 50);
      const wanted = union(pony, standing(spotAt(track, to), 50, 190, 30));
      return [wanted, ...company(wanted), wanted, pony];
    }
    const room = (at: number, up = choice ? 240 : 290): Box =>
      standing(spotAt(track, Math.min(at, track.course.finish)), 150, up, choice ? this.#choiceRoom : 60);
    const wanted = [room(from), room((from + to) / 2), room(to), ...fallen].reduce(union);
    // A die that tips up leans to one side.
    const led =
      lead === "dice" ? [room(from, 190), ...fallen.map((box) => grown(box, 60, 0))] : [...fallen, room(lead)];
    return [wanted, ...company(wanted), ...led];
  }

  /** Each space to which the `roll`, or else the horseshoe, can take a pony on `at`, with room for its pin. One that is home needs none. */
  #reach(at: number, roll?: number): Box[] {
    const { finish, hurdles } = this.track.course;
    const leap = (hurdles.find((hurdle) => hurdle >= at) ?? at) + 1;
    const spaces = at < finish ? Math.min(finish, roll === undefined ? leap : at + roll) - at + 1 : 0;
    return range(spaces).map((step) => standing(spotAt(this.track, at + step), step ? 70 : 110, step ? 130 : 215, 90));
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
