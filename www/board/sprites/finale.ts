// The tape on a pony's chest, what greets the winners, and confetti.

import { drawConfetti } from "../art/confetti.js";
import { PINK, WHITE } from "../art/palette.js";
import type { Pen } from "../art/pen.js";
import { drawPerson } from "../art/people.js";
import { drawRays } from "../art/prizes.js";
import { ARCH, drawBow, TAPE_ENDS } from "../art/start-and-finish.js";
import { grown } from "../layout/props.js";
import { spotAt } from "../layout/track.js";
import { between, clamp, ORIGIN, type Point, range, spring, standing, union } from "../maths.js";
import { breastsTape } from "./fixtures.js";
import { ABOVE, fieldInWorld, lasting, NEAR_GRAIN, reach, type Sprite, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

const SUNLIGHT = "#fff3ad";
const FAN = { size: 1.25, apart: 62 };

export function finaleSprites(frame: Frame): Sprite[] {
  const { scene, view } = frame;
  return [
    ...(breastsTape(scene, view.track) ? [tapeSprite(frame)] : []),
    ...(scene.triumph ? greeting(frame, scene.triumph) : []),
    ...(scene.confetti ? [confettiSprite(frame, scene.confetti)] : []),
  ];
}

function confettiSprite({ view, around }: Frame, t: number): Sprite {
  const field = fieldInWorld(view, around);
  return sprite({ box: grown(field, 900), draw: (pen) => drawConfetti(pen, field, t) }, ORIGIN, ABOVE + 2);
}

/** The pony pushes its middle along. Once it has snapped, the ends stream behind. */
function tapeSprite({ view: { track }, scene, stances }: Frame): Sprite {
  const { x, y, size } = stances[scene.pony];
  const { lift } = scene.ponies[scene.pony];
  const { past = 0 } = scene;
  const arch = spotAt(track, track.course.finish);
  const way = Math.sign(size);
  const chest = { x: x + size * 50, y: y - lift - 52 };
  const pushed = clamp(((chest.x - arch.x) * way) / 40 + past / 40);
  const middle = between({ x: arch.x, y: arch.y - 70 }, chest, pushed);
  const snapped = scene.tape ?? 0;
  // It shrinks away, since fading would let its dark outline show through and turn it muddy.
  const left = clamp((1 - snapped) * 3);
  const ends = [-1, 1].map((side): Point => {
    const post = { x: arch.x + side * TAPE_ENDS.x * ARCH.size, y: arch.y - 6 + TAPE_ENDS.y * ARCH.size };
    const loose = { x: chest.x - way * 190, y: chest.y - 50 + side * 44 };
    return between(middle, between(post, loose, clamp(snapped * 4)), left);
  });
  const draw = (pen: Pen): void => {
    if (past)
      for (const line of range(3))
        pen.at(
          { x: x - way * (120 + (line % 2) * 24), y: y - lift - 30 - line * 42 },
          () => pen.line("M0 0H-70", WHITE, 6),
          way * left,
        );
    for (const end of ends)
      pen.rod(
        (path) => {
          path.moveTo(middle.x, middle.y);
          const wave = (8 + Math.sin(snapped * 14) * 34) * left;
          path.quadraticCurveTo((middle.x + end.x) / 2, middle.y + wave, end.x, end.y);
        },
        PINK,
        12 * left,
      );
    pen.at(middle, () => drawBow(pen), 0.8 * left);
  };
  const box = [middle, ...ends]
    .map((point) => standing(point, 36, 50, 50))
    .reduce(union, standing({ x, y }, 225, 160, 0));
  return sprite({ box, draw }, ORIGIN, y + 1);
}

/** A sunburst behind the winner, and a crowd that jumps up along the foot of the picture. */
function greeting({ view, scene, stances, around }: Frame, t: number): Sprite[] {
  const star = stances[scene.handover?.to ?? scene.pony];
  const arrived = spring(clamp(t * 5));
  const burst = {
    box: reach(104, 104, 104),
    draw: (pen: Pen) => pen.faded(0.85, () => drawRays(pen, t * 0.9, SUNLIGHT)),
  };
  const seen = view.seen(around.viewport);
  // From afar there are more of them than a frame can afford, so they stand farther apart.
  const count = Math.min(12, Math.ceil(seen.width / FAN.apart));
  const fans = range(count).map((who) => {
    const fan = lasting(`fan ${who}`, reach(66, 124, 10), (pen) => drawPerson(pen, who, 0.5, who % 2 ? 1 : -1));
    const hop = Math.abs(Math.sin(t * 15 + who * 2)) * 14;
    const foot = {
      x: seen.x + (seen.width * (who + 0.5)) / count,
      y: seen.y + seen.height + 126 - arrived * 106 - hop,
    };
    return sprite({ ...fan, grain: FAN.size * NEAR_GRAIN }, foot, ABOVE + (who % 2), FAN.size);
  });
  return [sprite(burst, { x: star.x, y: star.y - 90 }, star.y - 200, arrived * 2.6), ...fans];
}
