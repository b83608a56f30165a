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
  const outlines: Path2D[] = [];

  function outlineOf(space: number): Path2D {
    if (!outlines[space]) {
      outlines[space] = new Path2D();
      polygon(spaceCore(track, space))(outlines[space]);
    }
    return outlines[space];
  }

  return ({ scene }) => {
    const { pony: inPlay, mate } = scene.handover ? { ...scene.handover, pony: scene.handover.to } : scene;
    return scene.ponies.flatMap(({ at, lift }, pony) => {
      const space = Math.round(at);
      const lit = pony === inPlay || pony === mate;
      if (lift || scene.past || !(space || lit)) return [];
      const picture = simple(`space ${pony} ${space} ${lit}`, standing(spotAt(track, space), 80, 70, 70), (pen) => {
        const outline = outlineOf(space);
        const { colour } = table.looks[pony].tack;
        if (lit) pen.line(outline, WHITE, 50);
        pen.line(outline, colour, lit ? 43 : 36);
        pen.line(outline, lit ? LIGHT : WHITE, 22);
        pen.fill(outline, lit ? LIGHT : WHITE);
      });
      return [sprite(picture, ORIGIN, FLAT + (lit ? 0.6 : 0.5))];
    });
  };
}
