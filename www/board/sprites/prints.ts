// The pips of a roll, on their way from the dice and as hoofprints.

import { boxOfArrow, curveOf, drawArrow } from "../art/arrow.js";
import { pipsOf } from "../art/die.js";
import { CREAM, INK } from "../art/palette.js";
import { drawBlock, drawPrint, type PrintState } from "../art/print.js";
import { hops } from "../art/stir.js";
import { placeOf } from "../layout/print.js";
import { spotAt } from "../layout/track.js";
import { between, clamp, ease, hump, mix, ORIGIN, type Point, spring } from "../maths.js";
import type { Scene, Throw } from "../scene.js";
import type { View } from "../view.js";
import { restingPlace } from "./dice.js";
import { ABOVE, FLAT, fieldInWorld, lasting, NEAR_GRAIN, reach, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

const PIP = lasting("pip", reach(9, 9, 9), (pen) => pen.spot(0, 0, 7.5, 7.5, INK));
/** The share of its flight in which a pip is still a pip. */
const PIP_UNTIL = 0.4;
const ROW_PITCH = 56;
/** A longer row is drawn smaller. */
const ROW_WIDTH = 330;
const COUNT_SIZE = 1.5;

function pipPlaces(view: View, dice: Throw): Point[] {
  return dice.faces.flatMap((face, index) => {
    const { x, y } = restingPlace(view, dice, index);
    return typeof face === "number" ? pipsOf(face).map((pip) => ({ x: x + pip.x, y: y + pip.y - 13 })) : [];
  });
}

export function printSprites(view: View, { trail, dice, ponies }: Scene): Sprite[] {
  if (!trail) return [];
  const { prints, dealt, counted, missed, ached = 0 } = trail;
  const pips = dice && dealt < 1 ? pipPlaces(view, dice) : [];
  const firstMissing = prints.findIndex(({ kind }) => kind === "missing");
  return prints.flatMap((print, index) => {
    const taken = clamp(counted - index);
    const place = placeOf(view.track, print);
    const { obstacleSpaces } = view.track;
    const lying = print.level || obstacleSpaces ? spotAt(view.track, print.at).y - 40 + index : FLAT + 4;
    const block = !!print.level;
    const size = block ? 1 : 1.2;
    const shown = (state: PrintState, at: Point, stretch: number, depth = lying): Sprite[] => {
      const picture = lasting(`print ${block} ${state}`, block ? reach(40, 17, 17) : reach(30, 29, 28), (pen) =>
        (block ? drawBlock : drawPrint)(pen, state),
      );
      return [sprite({ ...picture, grain: print.level ? size * NEAR_GRAIN : size }, at, depth, stretch)];
    };
    // Under a rival, an empty one would seem to say that the space is taken.
    if (print.kind === "missing" && ponies.some(({ at }) => at === print.at)) return [];
    // Its empty place is there from the first, so that the pips are seen to run out.
    if (print.kind === "missing")
      return shown(
        "missing",
        place,
        size * dealt * (1 + 0.3 * hump(missed - index + firstMissing) + 0.2 * hops(ached, 4)),
      );
    const flight = clamp(dealt * 1.6 - (index / prints.length) * 0.6);
    if (flight < 1) {
      const { x, y } = between(pips[index], place, ease(flight));
      const aloft = { x, y: y - hump(flight) * 70 };
      return flight < PIP_UNTIL
        ? [sprite(PIP, aloft, ABOVE, 0.8 + flight * 2)]
        : shown("waiting", aloft, size * mix(0.1, 1, flight), ABOVE);
    }
    if (!taken) return shown("waiting", place, size);
    const pop = size * (1 + hump(taken) * 0.45);
    if (print.kind === "barred") return shown("barred", place, pop * 1.3, ABOVE);
    return shown("counted", place, pop);
  });
}

/** While a pony refuses, each pip of its roll and each that it lacked stand in a row over the hurdle, to be counted. */
export function shortfallSprites({ view, scene: { trail }, around }: Frame): Sprite[] {
  const last = trail?.prints.at(-1);
  if (!trail?.ached || last?.kind !== "missing") return [];
  const row = trail.prints;
  const field = fieldInWorld(view, around);
  const half = (row.length * ROW_PITCH) / 2 + 12;
  const { x, y } = spotAt(view.track, last.at - 0.5);
  const size = Math.min(1, Math.min(field.width, ROW_WIDTH) / 2 / half);
  const place = {
    x: clamp(x, field.x + half * size, field.x + field.width - half * size),
    y: Math.max(y - 206, field.y + 38),
  };
  const picture = lasting(`shortfall ${row.map(({ kind }) => kind)}`, reach(half + 3, 39, 39), (pen) => {
    pen.box(-half, -35, half * 2, 70, 30, CREAM);
    for (const [index, { kind }] of row.entries())
      pen.at({ x: (index - (row.length - 1) / 2) * ROW_PITCH, y: 0 }, () =>
        drawPrint(pen, kind === "missing" ? kind : "counted"),
      );
  });
  return [sprite({ ...picture, grain: NEAR_GRAIN }, place, ABOVE, size * spring(clamp(trail.ached * 5)))];
}

/** The way back from an obstacle. It curves below the track, where the pony does not hide it. */
export function reboundSprites({ view: { track, table }, scene: { trail, pony } }: Frame): Sprite[] {
  if (!trail?.back?.t) return [];
  const { to, t } = trail.back;
  const brink = Math.max(...track.course.hurdles.filter((at) => at <= trail.prints[0].at)) - 1;
  const [start, end] = [brink + 0.3, to].map((at) => {
    const { x, y } = spotAt(track, at);
    return { x, y: y + 56 };
  });
  const curve = curveOf(start, end, -84, t);
  const arrow = simple(`rebound ${to} ${t}`, boxOfArrow(curve), (pen) =>
    drawArrow(pen, curve, table.looks[pony].tack.colour),
  );
  return [sprite(arrow, ORIGIN, Math.min(start.y, end.y) - 60)];
}

/** The one number of a ride runs on over the pony's head. Among obstacles the spaces have numbers of their own, and so has a hoofprint that is tapped. */
export function countSprites({ view, scene, stances, around }: Frame): Sprite[] {
  const { trail } = scene;
  const count = Math.ceil(trail?.counted ?? 0);
  if (!trail || !count || trail.missed || trail.tapped || scene.prospects || view.track.obstacleSpaces) return [];
  const { x, y, size } = stances[scene.pony];
  const over = y - scene.ponies[scene.pony].lift - 180 * Math.abs(size) - 36;
  // Where the top of the picture leaves no room for it, it slides down behind the rider.
  const lowered = Math.max(0, fieldInWorld(view, around).y + 40 - over);
  const place = { x: x + (16 - Math.min(lowered * 2.5, 125)) * size, y: over + lowered };
  const picture = lasting(`count ${count}`, reach(30, 29, 28), (pen) => drawPrint(pen, "counted", count));
  const stretch = COUNT_SIZE * mix(0.6, 1, spring(trail.counted - count + 1));
  return [sprite({ ...picture, grain: COUNT_SIZE }, place, ABOVE, stretch)];
}
