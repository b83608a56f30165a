import { drawGlint, drawHearts } from "../art/effects.js";
import type { Look } from "../art/look.js";
import type { Pen } from "../art/pen.js";
import { drawPony } from "../art/pony.js";
import type { Stance } from "../layout/stance.js";
import { type Box, ORIGIN, standing } from "../maths.js";
import type { PonyView } from "../scene.js";
import { FLAT, lasting, type Picture, reach, type Sprite, sprite } from "./sprite.js";

const SHADOW = lasting("shadow", reach(68, 16, 16), (pen) => pen.shadow(-7, -2, 56, 12));

/** One that looms in the air passes in front of all that stands on the ground. */
export const depthOf = ({ lift, nearness = 1 }: PonyView, { y }: Stance): number => y + lift + (nearness - 1) * 4000;

/** Its pictures are keyed by the pony's place in the table, which no other pony shares, however alike they look. */
export function ponySprites(look: Look, pony: number, view: PonyView, stance: Stance, grain: number): Sprite[] {
  const { pose, mood, lift, nearness = 1, opacity, glint, hearts } = view;
  const way = Math.sign(stance.size);
  const facing = (draw: Picture["draw"]) => (pen: Pen) => pen.at(ORIGIN, () => draw(pen), way);
  const from = (back: number, front: number, up: number): Box =>
    standing({ x: ((front - back) / 2) * way, y: 0 }, (front + back) / 2, up, 24);
  // Among others a pony shrinks a little, which its bitmap can do without being drawn again.
  const placed = (picture: Picture): Sprite =>
    sprite(picture, { x: stance.x, y: stance.y - lift }, depthOf(view, stance), Math.abs(stance.size) * nearness);
  const sprites: Sprite[] = [];

  if (mood && opacity === 1) {
    const still = facing((pen) => {
      SHADOW.draw(pen);
      drawPony(pen, look, pose);
    });
    sprites.push(placed({ ...lasting(`pony ${pony} ${way} ${mood}`, from(112, 112, 186), still), grain }));
  } else {
    const draw = facing((pen) => pen.faded(opacity, () => drawPony(pen, look, pose)));
    sprites.push(sprite(SHADOW, stance, FLAT + 1, Math.abs(stance.size) * opacity * (1 - lift / 400)));
    sprites.push(placed({ box: from(152, 126, 222), draw }));
  }
  if (glint) sprites.push(placed({ box: from(128, 128, 204), draw: facing((pen) => drawGlint(pen, glint)) }));
  if (hearts) sprites.push(placed({ box: from(10, 114, 232), draw: facing((pen) => drawHearts(pen, hearts)) }));
  return sprites;
}
