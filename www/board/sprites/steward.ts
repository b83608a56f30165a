// The steward at work. With the die he is small, and leaves the picture to the pony. For a free choice all else fades.

import { MOODS } from "../art/acts/resting.js";
import { drawDie } from "../art/die.js";
import { drawHurdle, HALF_SPAN, railHeight } from "../art/hurdle.js";
import { GLOSS, GOLD, INK, RED } from "../art/palette.js";
import type { Pen } from "../art/pen.js";
import { drawPony } from "../art/pony.js";
import { drawRays } from "../art/prizes.js";
import { drawMolehill, drawPaws, drawSteward, STEWARD_HEIGHT, type StewardPose } from "../art/steward.js";
import { hurdleFoot, spotAt } from "../layout/track.js";
import { between, clamp, ease, hump, ORIGIN, type Point, range, spring } from "../maths.js";
import type { Post, Stewarding, Throw } from "../scene.js";
import type { View } from "../view.js";
import { ABOVE, fieldInWorld, lasting, reach, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

/** The depth of the veil. What is in the light is nearer. */
const VEIL = ABOVE * 2;
/** From the middle of a hurdle to his feet. */
const BESIDE = 122;
/** His size while he carries the die. */
const CARRYING = 0.7;
const RAYS = simple("rays", reach(104, 104, 104), (pen) => pen.faded(0.5, () => drawRays(pen, 0, GOLD)));
const POOL = simple("pool", reach(210, 56, 56), (pen) => pen.spot(0, 0, 207, 53, GLOSS));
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

/** Fades all that is not in the light. It comes in a few steps, as each repaints the whole canvas. */
function veilSprite(view: View, strength: number): Sprite {
  const { world } = view;
  const opacity = (Math.round(strength * 4) / 4) * 0.94;
  const veil = simple(`veil ${opacity}`, world, (pen) =>
    pen.faded(opacity, () =>
      pen.fill((path) => path.rect(world.x, world.y, world.width, world.height), view.table.venue.land.mown),
    ),
  );
  return sprite(veil, ORIGIN, VEIL);
}

export function stewardSprites(frame: Frame, steward: Stewarding): Sprite[] {
  const { view, scene, around } = frame;
  const { dice } = scene;
  const { risen, from, to, walked, job, grip = 0, glad } = steward;
  const ground = between(footAt(view, from, dice), footAt(view, to, dice), ease(walked));
  const stride = walked * 3;
  const foot = { x: ground.x, y: ground.y - Math.abs(Math.sin(stride * Math.PI)) * 12 };
  const sunk = (1 - spring(risen)) * STEWARD_HEIGHT;
  const side = to === "dice" ? 0 : stewardSide(view, to) * ease(walked);
  const tossed = dice ? hump(dice.tipped) : 0;
  const small = dice ? CARRYING : 1;
  const size = (1 + tossed * 0.15) / small;
  const die = { x: side * 8, y: sunk - STEWARD_HEIGHT - 38 * size - tossed * 12 };
  const paws = [-1, 1].map((hand): Point => {
    const free = dice ? { x: die.x + hand * 50, y: -STEWARD_HEIGHT - 4 } : { x: hand * 66, y: glad ? -112 : -34 };
    if (to === "dice" || hand * side >= 0) return free;
    const rail = {
      x: (hand * (beside(dice) - HALF_SPAN + 20)) / small,
      y: (-12 - railHeight(scene.rails[to])) / small,
    };
    return between(free, rail, ease(grip));
  });
  const pose: StewardPose = {
    paws: [paws[0], paws[1]],
    gaze: { x: -side, y: Math.abs(side) - 1 },
    stride,
    mood: glad ? "glad" : grip === 1 && dice ? "straining" : "keen",
  };
  const aboveGround = (pen: Pen, part: typeof drawSteward): void => {
    const standing = (): void => pen.at({ x: 0, y: sunk }, () => part(pen, pose));
    if (sunk > 0) pen.within("M-200-400H200V4H-200Z", standing);
    else standing();
  };
  const drawBehind = (pen: Pen): void => {
    pen.shadow(-4, ground.y - foot.y, 48 * risen, 10 * risen);
    aboveGround(pen, drawSteward);
    if (dice)
      pen.at(
        die,
        () => drawDie(pen, dice.faces[0], view.table.die, { tipped: ease(dice.tipped) }),
        size * (1 - ease(dice.gone)),
      );
    if (dice && dice.tipped % 1) pen.at(die, () => pen.rod(TURNING, GOLD, 9), size * 0.85, dice.tipped - 0.5);
  };
  const drawInFront = (pen: Pen): void => {
    aboveGround(pen, drawPaws);
    if (risen < 1 || to === "dice") drawMolehill(pen, risen);
  };
  const sprites = dice
    ? []
    : [veilSprite(view, risen), sprite(POOL, { x: ground.x - side * 100, y: ground.y - 4 }, VEIL + 1, risen)];
  // In a narrow box, a rail that is being chosen leaves no room for him.
  if (dice || fieldInWorld(view, around).width > 350) {
    const key = JSON.stringify([pose, die, size, risen, dice?.gone]);
    const box = reach(150, dice ? 340 : 150, 40);
    // His arm goes behind the standard, and leaves its numbers clear.
    sprites.push(
      sprite({ key, box, draw: drawBehind }, foot, VEIL + 1.8, small),
      sprite({ key: `paws ${key}`, box, draw: drawInFront }, foot, VEIL + 2.5, small),
    );
  }
  const source = { x: foot.x + die.x * small, y: foot.y + die.y * small };
  if (dice?.tipped === 1) sprites.push(sprite(RAYS, source, VEIL + 1.5, risen * 0.8));
  if (to === "dice") return sprites;
  const hurdle = hurdleFoot(view.track, to);
  const level = scene.rails[to];
  const lit = simple(`lit ${level} ${JSON.stringify(job)} ${side < 0}`, reach(140, 200, 16), (pen) => {
    if (job) drawChange(pen, job.was, level, -Math.sign(side));
    drawHurdle(pen, level, HALF_SPAN, { standard: view.table.venue.standard });
  });
  if (risen > 0.3) sprites.push(sprite(lit, hurdle, VEIL + 2));
  if (job && !dice && risen > 0.3) sprites.push(...onlookers(frame, to, level - job.was, -side));
  if (job?.counted !== undefined && risen > 0.3) {
    sprites.push(
      ...pipSprites(source, { x: hurdle.x - Math.sign(side) * HALF_SPAN, y: hurdle.y }, job.level, job.counted),
    );
  }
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
  const [size, nearest] = coming.length > 2 ? [0.34, 158] : [0.5, 190];
  return coming.flatMap((pony, place) => {
    const apart = 190 * size;
    const spot = atSide
      ? {
          x: foot.x + side * (nearest + (place >> 1) * apart),
          y: foot.y + (place % 2 ? apart - 8 : -8),
        }
      : {
          x: foot.x + (place - (coming.length - 1) / 2) * Math.min(apart, field.width / coming.length),
          y: foot.y + 8 + apart,
        };
    const way = atSide ? -Math.sign(side) : 1;
    const picture = lasting(`onlooker ${pony} ${mood} ${way}`, reach(112, 186, 24), (pen) =>
      pen.at(ORIGIN, () => drawPony(pen, view.table.looks[pony], MOODS[mood]), way),
    );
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
    pen.context.setLineDash([6, 7]);
    pen.line(ghost, RED, 3);
    pen.context.setLineDash([]);
  }
  const x = side * (HALF_SPAN + 50);
  const [tail, neck, tip] = [from - way * 18, to - way * 12, to + way * 18];
  // biome-ignore format: down one side of the arrow, and up the other.
  pen.shape([[-11, tail], [-11, neck], [-26, neck], [0, tip], [26, neck], [11, neck], [11, tail]].map(([across, y]) => ({ x: x + across, y })), GOLD);
}

/** Each pip flies to a number of the standard at `foot`, from the bottom up. The last is the new level, and stays large. */
function pipSprites(source: Point, foot: Point, level: number, counted: number): Sprite[] {
  return range(level).flatMap((index) => {
    const flight = clamp((counted * (level + 1.5) - index) / 2.5);
    const { x, y } = between(source, { x: foot.x, y: foot.y - railHeight(index + 1) }, ease(flight));
    const [landed, last] = [flight === 1, index === level - 1];
    const radius = landed && last ? 23 : 12;
    const pip = simple(`pip ${index} ${landed} ${last}`, reach(26, 26, 26), (pen) => {
      pen.oval(0, 0, radius, radius, GOLD);
      if (landed) pen.number(index + 1, 0, 0, radius * 1.3);
      else pen.spot(0, 0, 7, 7, INK);
    });
    return flight ? [sprite(pip, { x, y: y - hump(flight) * 50 }, VEIL + 4 + index)] : [];
  });
}
