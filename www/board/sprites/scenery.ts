// The scenery that moves, and what answers a poke.

import type { Cue } from "../../platform/cues.js";
import type { Pen, Trace } from "../art/pen.js";
import { hops } from "../art/stir.js";
import type { Grounds } from "../layout/grounds.js";
import { grown, isGround, type Prop } from "../layout/props.js";
import { type Box, distance, overlaps, type Point } from "../maths.js";
import { paintGround, paintProp } from "../paint/ground.js";
import { FLAT, lasting, type Picture, type Sprite, type Stirring, sprite } from "./sprite.js";

/** Spectators further than this from a jump are out of its close-up. */
const EARSHOT = 480;

/** The nearest thing that a finger at `place` was meant for. `slack` is the finger's own radius. */
export function propAt({ props }: Grounds, place: Point, slack: number): Prop | undefined {
  const within = (margin: number): Prop | undefined =>
    props.findLast(({ box }) => overlaps(grown(box, margin), { ...place, width: 0, height: 0 }));
  return within(0) ?? within(slack);
}

/** How long it takes to answer, and with what sound. */
export const answerOf = ({ kind: { ms = 1100, cue } }: Prop): { ms: number; cue: Cue } => ({ ms, cue });

/** Those who cheer a good jump at `place`. */
export function spectatorsOf({ props }: Grounds, place: Point): Prop[] {
  return props
    .filter((prop) => prop.kind.watches && distance(prop, place) < EARSHOT)
    .sort((a, b) => distance(a, place) - distance(b, place))
    .slice(0, 2);
}

/** @internal All that a prop paints while it answers. */
export function reachOf({ box, kind, size }: Prop): Box {
  const scale = Math.abs(size);
  return grown(box, 26 * scale, (kind.leap ?? 28) * scale, 8 * scale);
}

const from = (origin: Point, box: Box): Box => ({ ...box, x: box.x - origin.x, y: box.y - origin.y });

/** The outline of a box, moved to whole pixels. A clip that cuts through pixels would show as a seam. */
function onPixels(pen: Pen, { x, y, width, height }: Box): Trace {
  const { a: density, e, f } = pen.context.getTransform();
  const snap = (value: number, offset: number): number => (Math.round(value * density + offset) - offset) / density;
  const left = snap(x, e);
  const top = snap(y, f);
  return (path) => path.rect(left, top, snap(x + width, e) - left, snap(y + height, f) - top);
}

/** A stirred prop is part of the ground, so a patch of the ground without it hides it, and it is drawn over that. */
function stirredSprites(grounds: Grounds, prop: Prop, stirred: Stirring["stirred"]): Sprite[] {
  const { world, props } = grounds;
  const area = reachOf(prop);
  const here = props.filter((other) => isGround(other) && overlaps(reachOf(other), area));
  const still = here.findIndex((other) => stirred.has(other));
  // From the world's corner, the patch's pixels fall on the ground's.
  const box = from(world, grown(area, 3));
  const inArea = (draw: Picture["draw"]) => (pen: Pen) =>
    pen.at({ x: -world.x, y: -world.y }, () => pen.within(onPixels(pen, area), () => draw(pen)));
  const patch = inArea((pen) => paintGround(pen, { ...grounds, props: here.slice(0, still) }, area));
  const live = inArea((pen) => {
    for (const other of here.slice(still))
      if (stirred.has(other) || overlaps(grown(other.box, 4), area))
        pen.at(other, () => paintProp(pen, other, stirred.get(other)));
  });
  return [lasting(`patch ${props.indexOf(prop)} ${still}`, box, patch), { box, draw: live }].map((picture) =>
    sprite(picture, world, FLAT - 1),
  );
}

/** Makes the sprite of a prop that is no part of the ground. A cheer is a second bitmap that hops, which costs a frame nothing. */
function looseSprite(prop: Prop, index: number): (t: number | undefined, sway: Stirring["sway"]) => Sprite {
  const box = from(prop, prop.kind.watches ? grown(prop.box, 12, 20, 2) : reachOf(prop));
  const [still, cheering] = [0, 0.5].map((t) => lasting(`loose ${index} ${t}`, box, (pen) => paintProp(pen, prop, t)));
  const standing = sprite(still, prop);
  if (prop.kind.watches)
    return (t) => (t ? sprite(cheering, { x: prop.x, y: prop.y - 12 * hops(t, 3) }, prop.y) : standing);
  return (t, sway) => {
    const picture = t ? { box, draw: (pen: Pen) => paintProp(pen, prop, t) } : still;
    return sprite(picture, { x: prop.x + 7 * sway(800, index), y: prop.y + 1.5 * sway(230, index * 2) }, prop.y);
  };
}

export function scenerySprites(grounds: Grounds): (around: Pick<Stirring, "sway" | "stirred">) => Sprite[] {
  const loose = grounds.props.filter((prop) => !isGround(prop));
  const makers = loose.map(looseSprite);
  return ({ sway, stirred }) => {
    const sprites = makers.map((make, index) => make(stirred.get(loose[index]), sway));
    for (const prop of stirred.keys())
      if (isGround(prop) && grounds.props.includes(prop)) sprites.push(...stirredSprites(grounds, prop, stirred));
    return sprites;
  };
}
