// The whole course in a line, for when the camera shows only a part. It is measured in CSS pixels.

import { drawToken } from "../art/effects.js";
import { CREAM, INK, RED } from "../art/palette.js";
import { ORIGIN } from "../maths.js";
import type { Scene } from "../scene.js";
import type { View } from "../view.js";
import { ABOVE, fieldInWorld, lasting, type Picture, reach, type Sprite, type Surroundings, sprite } from "./sprite.js";

export function stripSprites(view: View): (scene: Scene, around: Surroundings) => Sprite[] {
  const { course, looks } = view.table;
  const half = Math.min(200, view.field.width / 2 - 26);
  const along = (at: number): number => ((at / course.finish) * 2 - 1) * half;
  const part = (key: string, halfWidth: number, draw: Picture["draw"]): Picture =>
    lasting(key, reach(halfWidth / view.scale, 14 / view.scale, 14 / view.scale), (pen) =>
      pen.at(ORIGIN, () => draw(pen), 1 / view.scale),
    );
  const bar = part("strip", half + 20, (pen) => {
    pen.box(-half - 15, -10, half * 2 + 30, 20, 10, CREAM);
    for (const at of course.hurdles)
      pen.line(
        [-4, 4].map((y) => ({ x: along(at + 0.5), y })),
        RED,
        3,
      );
    pen.spot(half, 0, 5, 5, INK);
  });
  const tokens = looks.map((look, pony) => {
    const token = (size: number): Picture =>
      part(`token ${pony} ${size}`, 14, (pen) => pen.at(ORIGIN, () => drawToken(pen, look, 12), size));
    return { playing: token(0.9), waiting: token(0.7) };
  });

  return (scene, around) => {
    const { scale } = around.viewport;
    const field = fieldInWorld(view, around);
    // It keeps its size on the screen, whatever the zoom.
    const placed = (picture: Picture, x: number, y: number): Sprite =>
      sprite(
        picture,
        { x: field.x + field.width / 2 + x / scale, y: field.y + field.height + (y - 14) / scale },
        ABOVE + 1,
        view.scale / scale,
      );
    return [
      placed(bar, 0, 0),
      ...scene.ponies.map(({ at }, pony) =>
        placed(
          tokens[pony][pony === scene.pony ? "playing" : "waiting"],
          along(at),
          (pony - (looks.length - 1) / 2) * 5,
        ),
      ),
    ];
  };
}
