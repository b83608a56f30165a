// The steward at work. With the die he is small, and leaves the picture to the pony. For a free choice all else fades.

import { MOODS } from "../art/acts/resting.js";
import { dashed } from "../art/dashes.js";
import { drawDie } from "../art/die.js";
import { HALF_SPAN, railHeight } from "../art/hurdle.js";
import { GLOSS, GOLD, RED } from "../art/palette.js";
import type { Pen } from "../art/pen.js";
import { drawPony } from "../art/pony.js";
import { drawPipBlock } from "../art/print.js";
import { drawRays } from "../art/prizes.js";
import { drawClod, drawLimbs, drawMolehill, drawPaw, drawSteward, STEWARD_HEIGHT } from "../art/steward.js";
import { hurdleFoot, spotAt } from "../layout/track.js";
import { between, clamp, ease, hump, mix, ORIGIN, type Point, range, spring } from "../maths.js";
import type { Post, Stewarding, Throw } from "../scene.js";
import type { View } from "../view.js";
import { hurdleInHand } from "./hurdles.js";
import { fieldInWorld, lasting, NEAR_GRAIN, reach, type Sprite, simple, sprite, VEIL } from "./sprite.js";
import type { Frame } from "./thoughts.js";
import { veilSprite } from "./veil.js";

/** From the middle of a hurdle to his feet. */
const BESIDE = 122;
/** His size while he carries the die. */
const CARRYING = 0.7;
/** From a rail down to the middle of the block that it rests on. */
const UNDER_RAIL = 20;
const RAYS = lasting("rays", reach(104, 104, 104), (pen) => pen.faded(0.5, () => drawRays(pen, 0, GOLD)));
const POOL = simple("pool", reach(210, 56, 56), (pen) => pen.spot(0, 0, 207, 53, GLOSS));
const SHADOW = lasting("steward's shadow", reach(52, 12, 13), (pen) => pen.shadow(-4, 0, 48, 10));
const PAW = lasting("paw", reach(16, 15, 15), drawPaw);
const MOLEHILL = lasting("molehill", reach(70, 24, 20), drawMolehill);
const PIP_BLOCK = { ...lasting("pip block", reach(40, 17, 17), drawPipBlock), grain: NEAR_GRAIN };
const CLOD = lasting("clod", reach(11, 10, 10), drawClod);
const TURNING = "M-62-34Q0-96 60-38M60-38L35-42M60-38L56-63";

/** He stands on the side that the ponies come from, or at a bend on the side that has room. */
function stewardSide({ track }: View, hurdle: number): number {
  const { x, heading } = spotAt(track, track.course.hurdles[hurdle] + 0.5);
  const { bounds } = track;
  return Math.sign(Math.abs(heading.x) > 0.8 ? -heading.x : bounds.x + bounds.width / 2 - x) || 1;
}

const beside = (dice: Throw | undefined): number => BESIDE - (dice ? 10 : 0);

function footAt(view: View, post: Post, dice: Throw | undefined): Point {
  if (post === "dice") {
    const { x, y } = dice ? view.places.ofDice(dice) : ORIGIN;
    return { x, y: y + 40 };
  }
  const { x, y } = hurdleFoot(view.track, post);
  return { x: x + stewardSide(view, post) * beside(dice), y: y + 12 };
}

/** The sprites of the mole himself, with the die if he has it, and where the middle of that is. */
function moleSprites({ view, scene }: Frame, steward: Stewarding, ground: Point, side: number) {
  const { dice } = scene;
  const { risen, to, walked, grip = 0, glad } = steward;
  const stride = walked * 3;
  const foot = { x: ground.x, y: ground.y - Math.abs(Math.sin(stride * Math.PI)) * 12 };
  const small = dice ? CARRYING : 1;
  /** He pops out of his hill by growing. */
  const size = small * mix(ease(risen), spring(risen), 0.4);
  const onHim = ({ x, y }: Point): Point => ({ x: foot.x + x * size, y: foot.y + y * size });
  const tossed = dice ? hump(dice.tipped) : 0;
  const swell = 1 + tossed * 0.15;
  const die = { x: foot.x + side * 6, y: foot.y - STEWARD_HEIGHT * size - 46 * swell - tossed * 8 };
  const paws = [-1, 1].map((hand): Point => {
    const free = dice ? { x: side * 8 + hand * 50, y: -STEWARD_HEIGHT - 16 } : { x: hand * 66, y: glad ? -112 : -34 };
    if (to === "dice" || hand * side >= 0) return free;
    const rail = {
      x: (hand * (beside(dice) - HALF_SPAN + 20)) / small,
      y: (-12 - railHeight(scene.rails[to])) / small,
    };
    return between(free, rail, ease(grip));
  });
  const turned = Math.round(side);
  const mood = glad ? "glad" : grip === 1 && dice ? "straining" : "keen";
  const body = lasting(`steward ${turned} ${mood}`, reach(56, 138, 0), (pen) =>
    drawSteward(pen, { gaze: { x: -turned, y: Math.abs(turned) - 1 }, mood }),
  );
  const limbs = simple(`limbs ${stride} ${paws.flatMap(({ x, y }) => [x, y])}`, reach(150, 200, 6), (pen) =>
    drawLimbs(pen, paws, stride),
  );
  // For a choice the camera comes nearer than any bitmap is made for.
  const fineness = { lasting: !!dice, grain: small };
  // His arm goes behind the standard, and leaves its numbers clear.
  const sprites = [
    sprite(SHADOW, ground, VEIL + 1.6, size),
    sprite(limbs, foot, VEIL + 1.7, size),
    sprite({ ...body, ...fineness }, foot, VEIL + 1.75, size),
    ...paws.map((paw) => sprite({ ...PAW, ...fineness }, onHim(paw), VEIL + 2.5, size)),
  ];
  if (dice) sprites.push(heldDieSprite(view, dice, die, swell));
  if (risen < 1 || to === "dice") sprites.push(sprite(MOLEHILL, ground, VEIL + 2.6, small));
  if (risen < 1)
    for (const clod of range(4)) {
      const flown = { x: (clod - 1.5) * 62 * (0.4 + risen), y: -20 - 260 * risen * (1 - risen) };
      const place = { x: ground.x + flown.x * small, y: ground.y + flown.y * small };
      sprites.push(sprite(CLOD, place, VEIL + 2.7, small * Math.min(1, (1 - risen) * 4)));
    }
  return { sprites, die };
}

function heldDieSprite({ table }: View, { faces: [face], tipped, gone }: Throw, place: Point, size: number): Sprite {
  const turning = tipped % 1 > 0;
  const picture = lasting(`held die ${face} ${tipped}`, reach(turning ? 88 : 60, 88, 60), (pen) => {
    drawDie(pen, face, table.die, { tipped: ease(tipped) });
    if (turning) pen.at(ORIGIN, () => pen.rod(TURNING, GOLD, 9), 0.85, tipped - 0.5);
  });
  return sprite({ ...picture, lasting: !turning }, place, VEIL + 1.8, size * (1 - ease(gone)));
}

export function stewardSprites(frame: Frame, steward: Stewarding): Sprite[] {
  const { view, scene, around } = frame;
  const { dice } = scene;
  const { risen, from, to, walked, job } = steward;
  const ground = between(footAt(view, from, dice), footAt(view, to, dice), ease(walked));
  const side = to === "dice" ? 0 : stewardSide(view, to) * ease(walked);
  const mole = moleSprites(frame, steward, ground, side);
  const source = mole.die;
  // For a choice, all else fades into the ground, in a few steps.
  const sprites = dice
    ? []
    : [
        veilSprite(view, view.table.venue.land.mown, Math.round(risen * 4) / 4),
        sprite(POOL, { x: ground.x - side * 100, y: ground.y - 4 }, VEIL + 1, risen),
      ];
  // In a narrow box, a rail that is being chosen leaves no room for him.
  if (dice || fieldInWorld(view, around).width > 350) sprites.push(...mole.sprites);
  // The underside shines before it is seen.
  if (dice) sprites.push(sprite(RAYS, { ...source, y: source.y + (1 - dice.tipped) * 26 }, VEIL + 1.5, risen * 0.8));
  if (to === "dice" || hurdleInHand(scene) === undefined) return sprites;
  const hurdle = hurdleFoot(view.track, to);
  const level = scene.rails[to];
  if (job && !dice && job.was !== level) {
    const change = simple(`change ${job.was} ${level} ${side < 0}`, reach(140, 160, 16), (pen) =>
      drawChange(pen, job.was, level, -Math.sign(side)),
    );
    sprites.push(sprite(change, hurdle, VEIL + 1.85));
  }
  if (job && !dice) sprites.push(...onlookers(frame, to, level - job.was, -side));
  if (job?.counted !== undefined) sprites.push(...pipSprites(source, hurdle, job.level, job.counted));
  return sprites;
}

/** Those who have a hurdle still to jump stand by it, out on `side` or else in front, and show what they think of its `change`. */
function onlookers({ view, scene, around }: Frame, hurdle: number, change: number, side: number): Sprite[] {
  const field = fieldInWorld(view, around);
  const seen = view.seen(around.viewport);
  const foot = hurdleFoot(view.track, hurdle);
  const mood = Math.abs(change) < 0.5 ? "eager" : change > 0 ? "sheepish" : "proud";
  const coming = [...scene.ponies.keys()].filter((pony) => scene.ponies[pony].at <= view.track.course.hurdles[hurdle]);
  const atSide = field.width > field.height * 1.3;
  // A second column must still fit in the box.
  const [size, nearest] = coming.length > 2 ? [0.34, 158] : [0.5, 174];
  return coming.flatMap((pony, place) => {
    const apart = 190 * size;
    const spot = atSide
      ? {
          x: foot.x + side * (nearest + (place >> 1) * apart),
          y: foot.y + (place % 2 ? apart / 2 - 4 : coming.length > 1 ? -apart / 2 - 4 : 0),
        }
      : {
          x: foot.x + (place - (coming.length - 1) / 2) * Math.min(apart, field.width / coming.length),
          y: foot.y + 8 + apart,
        };
    const way = atSide ? -Math.sign(side) : 1;
    const picture = lasting(`onlooker ${pony} ${mood} ${way}`, reach(112, 186, 24), (pen) => {
      pen.shadow(-7, -2, 64, 14);
      pen.at(ORIGIN, () => drawPony(pen, view.table.looks[pony], MOODS[mood]), way);
    });
    return spot.y < seen.y + seen.height
      ? [sprite({ ...picture, grain: size * 2.2 }, spot, VEIL + 3 + place / 10, size)]
      : [];
  });
}

/** Where the rail was, and an arrow from there to where it is, out on `side`. */
function drawChange(pen: Pen, was: number, level: number, side: number): void {
  const [from, to] = [-railHeight(was), -railHeight(level)];
  const way = Math.sign(to - from);
  if (Math.abs(to - from) < 8) return;
  if (level < was) {
    const ghost = (path: CanvasPath): void => path.roundRect(-HALF_SPAN, from - 9, HALF_SPAN * 2, 18, 9);
    pen.fill(ghost, `${RED}33`);
    dashed(pen, ghost, RED, 3, [6, 7]);
  }
  const x = side * (HALF_SPAN + 50);
  const [tail, neck, tip] = [from - way * 18, to - way * 12, to + way * 18];
  // biome-ignore format: down one side of the arrow, and up the other.
  pen.shape([[-11, tail], [-11, neck], [-26, neck], [0, tip], [26, neck], [11, neck], [11, tail]].map(([across, y]) => ({ x: x + across, y })), GOLD);
}

/** Each pip flies to the hurdle at `foot` and becomes a block, from the bottom up. The rail is then laid on top. */
function pipSprites(source: Point, foot: Point, level: number, counted: number): Sprite[] {
  return range(level).flatMap((index) => {
    const flight = clamp(counted * (level + 1) - index);
    const { x, y } = between(source, { x: foot.x, y: foot.y - railHeight(index + 1) + UNDER_RAIL }, ease(flight));
    return flight
      ? [sprite(PIP_BLOCK, { x, y: y - hump(flight) * 40 }, VEIL + (flight < 1 ? 4 : 1.88), mix(0.4, 1, flight))]
      : [];
  });
}
