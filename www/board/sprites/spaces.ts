// What shows the space that each pony is on.

import { WHITE } from "../art/palette.js";
import { polygon } from "../art/pen.js";
import { spaceCore, spotAt } from "../layout/track.js";
import { ORIGIN, standing } from "../maths.js";
import type { View } from "../view.js";
import { FLAT, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

const LIGHT = "#fff2a8";

/** A space takes the colour of the pony on it, and that of the pony in play is lit too. */
export function spaceMarks({ track, table }: View): (frame: Frame) => Sprite[] {
  const made: Partial<Record<string, Sprite>> = {};

  function mark(key: string, pony: number, space: number, lit: boolean): Sprite {
    const outline = new Path2D();
    polygon(spaceCore(track, space))(outline);
    const inside = lit ? LIGHT : WHITE;
    const picture = simple(key, standing(spotAt(track, space), 80, 70, 70), (pen) => {
      pen.line(outline, table.looks[pony].tack.colour, lit ? 46 : 36);
      pen.line(outline, inside, 22);
      pen.fill(outline, inside);
    });
    return sprite(picture, ORIGIN, FLAT + (lit ? 0.6 : 0.5));
  }

  return ({ scene }) => {
    const { handover } = scene;
    const inPlay = handover ? [handover.to, handover.mate] : [scene.pony, scene.mate];
    return scene.ponies.flatMap(({ at, lift }, pony) => {
      const space = (pony === scene.pony ? scene.trail?.back?.to : undefined) ?? Math.round(at);
      const lit = inPlay.includes(pony);
      if (lift || scene.past || !(space || lit)) return [];
      const key = `space ${pony} ${space} ${lit}`;
      made[key] ??= mark(key, pony, space, lit);
      return made[key];
    });
  };
}
