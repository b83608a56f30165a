// The pips of a roll, on their way from the dice and as hoofprints.

import { pipsOf } from "../art/die.js";
import { INK } from "../art/palette.js";
import { drawPrint, type PrintState } from "../art/print.js";
import { placeOf } from "../layout/print.js";
import { spotAt } from "../layout/track.js";
import { between, clamp, ease, hump, mix, type Point, spring } from "../maths.js";
import type { Scene, Throw } from "../scene.js";
import type { View } from "../view.js";
import { restingPlace } from "./dice.js";
import { ABOVE, FLAT, lasting, reach, type Sprite, simple, sprite } from "./sprite.js";

const PIP = simple("pip", reach(9, 9, 9), (pen) => pen.spot(0, 0, 7.5, 7.5, INK));
/** The share of its flight in which a pip is still a pip. */
const PIP_UNTIL = 0.4;

function pipPlaces(view: View, dice: Throw): Point[] {
  return dice.faces.flatMap((face, index) => {
    const { x, y } = restingPlace(view, dice, index);
    return typeof face === "number" ? pipsOf(face).map((pip) => ({ x: x + pip.x, y: y + pip.y - 13 })) : [];
  });
}

export function printSprites(view: View, { trail, dice, ponies, pony }: Scene): Sprite[] {
  if (!trail || !dice) return [];
  const { prints, dealt, counted, missed } = trail;
  const pips = dealt < 1 ? pipPlaces(view, dice) : [];
  const firstMissing = prints.findIndex(({ kind }) => kind === "missing");
  return prints.flatMap((print, index) => {
    const taken = clamp(counted - index);
    // On the ground it lies under the pony in play, but at the feet of any other.
    const occupied = !print.level && ponies.some(({ at }, other) => other !== pony && at === print.at);
    const spot = placeOf(view.track, print);
    const place = occupied ? { x: spot.x, y: spot.y + 46 } : spot;
    const lying = print.level
      ? spotAt(view.track, print.at).y - 40
      : occupied || view.track.obstacleSpaces
        ? spot.y - 10
        : FLAT + 2;
    const size = print.level ? 0.8 : 1.12;
    const shown = (state: PrintState, at: Point, stretch: number, depth = lying): Sprite[] => [
      sprite(
        lasting(`print ${state}`, reach(30, 29, 28), (pen) => drawPrint(pen, state)),
        at,
        depth,
        stretch,
      ),
    ];
    if (print.kind === "missing") return shown("missing", place, size * spring(clamp(missed - index + firstMissing)));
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
