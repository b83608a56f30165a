// The start and the finish.

import { ARCH, drawArch, drawFlag, drawGate, drawTape } from "../art/start-and-finish.js";
import { flagFeet } from "../layout/footprint.js";
import { spotAt, type Track } from "../layout/track.js";
import { type Point, range } from "../maths.js";
import type { Scene } from "../scene.js";
import { lasting, type Picture, reach, type Sprite, type Surroundings, sprite } from "./sprite.js";

/** A flag has this many pictures each side of rest. */
const FLUTTERS = 2;

export const GATE_SIZE = 0.84;

const flag = (step: number): Picture =>
  lasting(`flag ${step}`, { x: -10, y: -90, width: 54, height: 98 }, (pen) => drawFlag(pen, step / FLUTTERS));

/** Clear of the noses of the ponies that wait for it. */
export function gateFoot(track: Track): Point {
  const { x, y } = track.line.spot(track.spaces[0] + 208);
  return { x, y: y + 22 };
}

/** Whether the pony in play has reached the tape, and takes it along. */
export const breastsTape = ({ tape, ponies, pony }: Scene, { course }: Track): boolean =>
  tape !== undefined && tape < 1 && ponies[pony].at > course.finish - 0.6;

export function fixtureSprites(track: Track): (scene: Scene, around: Surroundings) => Sprite[] {
  const { finish } = track.course;
  const home = spotAt(track, finish);
  const frame = lasting("arch", reach(ARCH.reach + 6, ARCH.height, 10), drawArch);
  const arch = sprite(frame, { x: home.x, y: home.y - 6 }, home.y - 90, ARCH.size);
  const [unbroken, broken] = [false, true].map((hangs) => ({
    ...arch,
    picture: lasting(`tape ${hangs}`, reach(132, 110, 0), (pen) => drawTape(pen, hangs)),
  }));
  const flags = range(FLUTTERS * 2 + 1).map((step) => flag(step - FLUTTERS));

  return (scene, { sway }) => {
    const { gate, ponies, tape } = scene;
    const sprites = [arch];
    if (!breastsTape(scene, track)) sprites.push((tape ?? ponies.some(({ at }) => at === finish)) ? broken : unbroken);
    for (const foot of flagFeet(track))
      sprites.push(sprite(flags[Math.round((sway(140, foot.y) + 1) * FLUTTERS)], foot));
    if (gate) {
      const { rattle, open } = gate;
      const picture = lasting(`gate ${rattle} ${open}`, reach(80, 262, 16), (pen) =>
        pen.faded((1 - open) * 4, () => drawGate(pen, rattle, open)),
      );
      sprites.push(sprite({ ...picture, lasting: !rattle && !open }, gateFoot(track), undefined, GATE_SIZE));
    }
    return sprites;
  };
}
