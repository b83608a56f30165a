// While a rider chooses a pony: where each would land, and what would become of the rails. Their hoofprints are the scene's trail.

import { HALF_SPAN } from "../art/hurdle.js";
import { GOLD, WHITE } from "../art/palette.js";
import { polygon } from "../art/pen.js";
import { drawFreeChoice, drawNumberPin, drawRailChange } from "../art/prospect.js";
import { drawHand } from "../art/signs.js";
import { hurdleFoot, spaceCore, spotAt } from "../layout/track.js";
import { clamp, distance, hump, ORIGIN, spring, standing } from "../maths.js";
import { LAID_BY } from "../motion/rehearsal.js";
import type { Prospect } from "../scene.js";
import { rainbowSprite } from "./rainbow.js";
import { ABOVE, FLAT, lasting, reach, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

const HAND = lasting("hand", reach(48, 8, 94), drawHand);

function landingSprite({ view: { track } }: Frame, to: number): Sprite {
  const space = simple(`landing ${to}`, standing(spotAt(track, to), 80, 70, 70), (pen) => {
    const core = polygon(spaceCore(track, to));
    pen.rod(core, GOLD, 44);
    pen.line(core, WHITE, 24);
    pen.fill(core, WHITE);
  });
  return sprite(space, ORIGIN, FLAT + 1.4);
}

/** One pin over the pony and its like on the landing space tell whose way is whose. A pair shares its tack, so they take the colour of the coat. */
function pinSprites({ view, stances, around }: Frame, { pony, number, to }: Prospect, shared: boolean): Sprite[] {
  const pin = lasting(`pin ${pony}`, reach(30, 70, 4), (pen) =>
    drawNumberPin(pen, view.table.looks[pony].coat.colour, number),
  );
  const [{ x, y, size }, spot] = [stances[pony], spotAt(view.track, to)];
  const stretch = clamp(0.6 / around.viewport.scale, 1, 1.5);
  return [
    { x: x + 16 * size, y: y - 172 * Math.abs(size) },
    { x: spot.x + (shared ? (number - 0.5) * 54 * stretch : 0), y: spot.y - 6 },
  ].map((place) => sprite(pin, place, ABOVE + 1, stretch));
}

/** Beside each hurdle that would be jumped. */
function railSprites({ view: { track }, scene, stances }: Frame, prospect: Prospect, size: number): Sprite[] {
  const { rails, free, from, to } = prospect;
  return track.course.hurdles.flatMap((at, hurdle) => {
    const was = scene.rails[hurdle];
    const level = rails.find((rail) => rail.hurdle === hurdle)?.level;
    if (at < from || at >= to || !(free || level)) return [];
    const foot = hurdleFoot(track, hurdle);
    // It goes on the side where it hides no pony.
    const side = stances.some((pony) => pony.x > foot.x && distance(pony, foot) < 200) ? -1 : 1;
    const sign = lasting(`rail's future ${was} ${level}`, reach(32, 60, 60), (pen) =>
      level ? drawRailChange(pen, was, level) : drawFreeChoice(pen),
    );
    return [sprite(sign, { x: foot.x + side * (HALF_SPAN + 40), y: foot.y - 106 }, ABOVE, size)];
  });
}

export function prospectSprites(frame: Frame, prospects: Prospect[]): Sprite[] {
  const { view, scene, stances } = frame;
  const { rehearsal } = scene;
  const shown = prospects.filter(({ pony }) => !rehearsal || rehearsal.pony === pony);
  const t = rehearsal?.t ?? 1;
  return shown.flatMap((prospect) => {
    const { pony, prints, from, to } = prospect;
    const { x, y, size } = stances[pony];
    const sprites = [landingSprite(frame, to), ...railSprites(frame, prospect, spring(clamp((t - LAID_BY) * 8 + 1)))];
    // The horseshoe leaves no hoofprints.
    if (!prints.length) sprites.push(rainbowSprite(view.track, { from, to, t: 0.85 * clamp(t / LAID_BY) }, y - 1));
    return rehearsal
      ? [...sprites, sprite(HAND, { x: x + 10 * size, y: y - 30 + 22 * hump((t * 3) % 1) }, ABOVE + 1)]
      : [
          ...sprites,
          ...pinSprites(
            frame,
            prospect,
            shown.every((other) => other.to === to),
          ),
        ];
  });
}
