// What scenery is made of, and how a group of it is given room.

import type { Cue } from "../../platform/cues.js";
import { chanceAt } from "../art/chance.js";
import type { Pen } from "../art/pen.js";
import { type Box, overlaps, type Point, standing } from "../maths.js";

/** Something that stands on the origin, and answers a poke. */
export interface PropKind {
  halfWidth: number;
  height: number;
  /** In front of the foot. */
  depth: number;
  /** `variety`, from 0 to 1, picks its colours. `t` runs from 0 to 1 as it answers, and the picture ends as it began. */
  draw(pen: Pen, variety: number, t: number): void;
  cue: Cue;
  /** How long its answer takes, if not the usual time. */
  ms?: number;
  /** How far above its height its answer goes, if that is more than a hop. */
  leap?: number;
  /** It drifts about while the game moves, and so is no part of the ground. */
  afloat?: boolean;
  /** It cheers each good jump near by, which is too often for a part of the ground. */
  watches?: boolean;
}

export const isGround = ({ kind }: Prop): boolean => !kind.afloat && !kind.watches;

/** Props that belong together and may overlap, each at its place from the group's foot. A negative size mirrors. */
export type Group = [kind: PropKind, x: number, y: number, size?: number][];

export interface Prop extends Point {
  kind: PropKind;
  variety: number;
  /** Negative if it is mirrored. */
  size: number;
  box: Box;
}

/** The props of a group whose foot is at `foot`. */
export function propsOf(group: Group, foot: Point, scale = 1): Prop[] {
  return group.map(([kind, right, down, own = 1]) => {
    const [x, y, size] = [foot.x + right * scale, foot.y + down * Math.abs(scale), Math.abs(own * scale)];
    const box = standing({ x, y }, kind.halfWidth * size, kind.height * size, kind.depth * size);
    // From its place alone, so that moving one hurdle leaves the rest of the scenery as it was.
    return { kind, x, y, size: own * scale, variety: chanceAt(x, y), box };
  });
}

export const grown = ({ x, y, width, height }: Box, side: number, up = side, down = up): Box => ({
  x: x - side,
  y: y - up,
  width: width + 2 * side,
  height: height + up + down,
});

/** Ground on which groups are placed one by one, each clear of the others and of what was `taken` at first. */
export class Plot {
  readonly groups: Prop[][] = [];

  constructor(readonly taken: Box[]) {}

  /** Returns whether there was room. */
  place(group: Group, x: number, y: number, scale = 1, elbowRoom = 0): boolean {
    const props = propsOf(group, { x, y }, scale);
    for (const { box } of props) {
      const room = grown(box, elbowRoom, elbowRoom / 4);
      if (this.taken.some((other) => overlaps(room, other))) return false;
    }
    this.taken.push(...props.map(({ box }) => box));
    this.groups.push(props);
    return true;
  }
}

export const backToFront = (props: Prop[]): Prop[] => props.sort((a, b) => a.y - b.y);
