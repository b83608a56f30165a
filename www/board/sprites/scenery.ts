// The scenery that moves, and what answers a poke.

import type { Cue } from "../../platform/cues.js";
import type { Grounds } from "../layout/grounds.js";
import type { Prop } from "../layout/scenery.js";
import type { Point } from "../maths.js";
import { lasting, reach, type Sprite, type Surroundings, sprite } from "./sprite.js";

/** The nearest thing that a finger at `place` was meant for. `slack` is the finger's own radius. */
export function propAt({ props }: Grounds, { x, y }: Point, slack: number): Prop | undefined {
  return props.findLast(
    ({ box }) =>
      Math.abs(x - box.x - box.width / 2) < box.width / 2 + slack &&
      Math.abs(y - box.y - box.height / 2) < box.height / 2 + slack,
  );
}

/** How long it takes to answer, and with what sound. */
export function answerOf(_prop: Prop): { ms: number; cue: Cue } {
  return { ms: 700, cue: "rustle" };
}

/** Those who cheer a good jump at `place`. */
export function spectatorsOf(_grounds: Grounds, _place: Point): Prop[] {
  return [];
}

export function scenerySprites({ props }: Grounds): (around: Pick<Surroundings, "sway" | "stirred">) => Sprite[] {
  const swimmers = props
    .flatMap((prop) => prop.kind.swimmers?.map(({ x, y, kind }) => ({ x: prop.x + x, y: prop.y + y, kind })) ?? [])
    .map(({ x, y, kind }, index) => ({
      x,
      y,
      picture: lasting(`swimmer ${index}`, reach(kind.halfWidth, kind.height, kind.depth), (pen) => kind.draw(pen, 0)),
    }));
  return ({ sway }) =>
    swimmers.map(({ x, y, picture }, index) =>
      sprite(picture, { x: x + 7 * sway(800, index), y: y + 1.5 * sway(230, index * 2) }, y),
    );
}
