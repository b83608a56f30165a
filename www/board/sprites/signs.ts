// What marks the pony in play, and what flies across the board.

import { drawFace } from "../art/die.js";
import { drawConfetti, drawPointer } from "../art/effects.js";
import { BLUE, GOLD, INK, LEAF, ORANGE, RED, WHITE } from "../art/palette.js";
import { ovalPath, type Pen } from "../art/pen.js";
import { drawFlyer, drawPrint, drawThought, thoughtWidth } from "../art/signs.js";
import type { Stance } from "../layout/stance.js";
import { spotAt, type Track } from "../layout/track.js";
import { between, clamp, ease, hump, ORIGIN, range, spring, standing, union } from "../maths.js";
import { flightAt } from "../motion/flight.js";
import type { Scene } from "../scene.js";
import type { View } from "../view.js";
import { ABOVE, FLAT, fieldInWorld, lasting, reach, type Sprite, type Surroundings, simple, sprite } from "./sprite.js";

const PONY_HEIGHT = 176;
const RAINBOW = [RED, ORANGE, GOLD, LEAF, BLUE];

export function signSprites(view: View, scene: Scene, stances: Stance[], around: Surroundings): Sprite[] {
  const { flyer, confetti, rainbow, wish, shortfall, pony: inPlay } = scene;
  const field = fieldInWorld(view, around);
  const sprites: Sprite[] = [];
  if (confetti !== undefined) {
    const box = { x: field.x - 900, y: field.y - 900, width: field.width + 1800, height: field.height + 1800 };
    sprites.push(sprite({ box, draw: (pen) => drawConfetti(pen, field, confetti) }, ORIGIN, ABOVE + 2));
  }
  const pony = stances[inPlay];
  if (!pony) return sprites;
  if (rainbow) sprites.push(rainbowSprite(view.track, rainbow, pony.y));
  const look = view.table.looks[inPlay];
  // Signs stay readable when the board is small, and float clear of every rider near by.
  const size = clamp(0.68 / around.viewport.scale, 0.9, 1.25);
  const crowd = stances.filter(({ x, y }) => Math.abs(x - pony.x) < 190 && Math.abs(y - pony.y) < 110);
  const top = Math.min(...crowd.map(({ y, size }) => y - PONY_HEIGHT * Math.abs(size)));
  const over = { x: pony.x + 16 * pony.size, y: top - 3 * around.sway(300, 0) };

  // A pony is longer than a space, so a ring in its colour tells which is its own.
  for (const [index, stance] of stances.entries()) {
    const playing = index === inPlay;
    if (!scene.waiting && !(playing && scene.gate)) continue;
    const ring = simple(`ring ${index}`, reach(84, 32, 32), (pen) => {
      pen.line(ovalPath(0, 0, 74, 22), WHITE, 14);
      pen.line(ovalPath(0, 0, 74, 22), view.table.looks[index].tack.colour, 8);
    });
    sprites.push(sprite(ring, stance, FLAT + 2, Math.abs(stance.size) * (playing ? 1 : 0.7)));
  }
  const think = (key: string, things: ((pen: Pen) => void)[], jumps: boolean, grown = 1): void => {
    const half = thoughtWidth(things.length, jumps) / 2 + 4;
    const thought = lasting(`thought ${inPlay} ${key}`, reach(half, 106, 8), (pen) =>
      drawThought(
        pen,
        things.map((draw) => () => draw(pen)),
        jumps,
        look.tack.colour,
      ),
    );
    const x = clamp(over.x, field.x + half * size, field.x + field.width - half * size);
    sprites.push(
      sprite(thought, { x, y: Math.max(over.y - (scene.waiting ? 0 : 26), field.y + 96 * size) }, ABOVE, size * grown),
    );
  };
  if (shortfall) {
    const { needs, has, t } = shortfall;
    const prints = range(needs).map(
      (point) => (pen: Pen) => pen.at(ORIGIN, () => drawPrint(pen, point < has ? "counted" : "missing"), 0.9),
    );
    think(`${has} of ${needs}`, prints, true, spring(t));
  } else if (wish?.throws.length) {
    const { throws, hurdle } = wish;
    const faces = throws.flat().map((face) => (pen: Pen) => pen.at(ORIGIN, () => drawFace(pen, face), 0.7));
    // Of two dice it has the least throw that will do.
    if (throws[0].length > 1) faces.push((pen) => pen.line("M-11 0H11M0-11V11", INK, 6));
    think(`${throws} ${hurdle === undefined}`, faces, hurdle !== undefined);
  } else if (scene.waiting) {
    sprites.push(
      sprite(
        lasting(`pointer ${inPlay}`, reach(22, 50, 4), (pen) => drawPointer(pen, look)),
        over,
        ABOVE,
        size,
      ),
    );
  }
  if (flyer) {
    const { value, kind, to, t } = flyer;
    const flight = ease(clamp(t * 2 - 1));
    const from = { x: over.x, y: over.y - 36 };
    const picture = lasting(`flyer ${kind} ${value}`, reach(52, 52, 52), (pen) => drawFlyer(pen, kind, value));
    const stretch = size * 1.15 * spring(clamp(t * 4)) * (1 - flight * 0.6);
    const { x, y } = between(from, around.scoreboard?.(to) ?? from, flight);
    sprites.push(sprite(picture, { x: x + hump(flight) * 50, y }, ABOVE, stretch));
  }
  return sprites;
}

/** It grows behind the pony, and past `t` = 0.9 is drawn in after it. */
function rainbowSprite(track: Track, { from, to, t }: NonNullable<Scene["rainbow"]>, depth: number): Sprite {
  const first = clamp((t - 0.85) * 2.2 + 0.14, 0.14, 0.88);
  const last = clamp(t, 0.14, 0.88);
  const way = range(25).map((step) => {
    const { at, lift } = flightAt(from, to, first + (Math.max(0, last - first) * step) / 24);
    const { x, y } = spotAt(track, at);
    return { x, y: y - lift - 40 };
  });
  return sprite(
    {
      box: way.map((point) => standing(point, 12, 36, 36)).reduce(union),
      draw(pen) {
        if (last <= first) return;
        RAINBOW.forEach((colour, band) => {
          pen.at({ x: 0, y: (band - 2) * 12 }, () => pen.line(way, colour, 15));
        });
      },
    },
    ORIGIN,
    depth - 1,
  );
}
