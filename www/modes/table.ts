import type { Look } from "../board/art/look.js";
import type { Table } from "../board/scene.js";
import { type VenueName, venueOf } from "../board/venues/index.js";
import { type FullSetup, type Mode, modeFacts } from "../engine/rules.js";
import { OCCASION, type Staged } from "../storage/occasion.js";
import { picture } from "../ui/pictures.js";
import { MODES } from "./index.js";
import { lookOf } from "./names.js";

export const venueFor = (game: Staged<{ mode: Mode }>): VenueName => game[OCCASION]?.venue ?? MODES[game.mode].venue;

/** One for each pony of `seat`. */
export function ponyLooks(setup: Staged<FullSetup>, seat: number): Look[] {
  const look = lookOf(setup, seat);
  return MODES[setup.mode].ponies?.(look) ?? [look];
}

/** What the board shows for a game. */
export function tableOf(setup: Staged<FullSetup>): Table {
  const { die, obstacleSpaces } = modeFacts(setup.mode);
  return {
    course: setup.course,
    venue: venueOf(venueFor(setup)),
    looks: setup.riders.flatMap((_, seat) => ponyLooks(setup, seat)),
    paired: !!MODES[setup.mode].ponies,
    die,
    dice: setup.dice ?? 1,
    obstacleSpaces,
  };
}

export function modePicture(mode: Mode): HTMLCanvasElement {
  return picture(
    240,
    160,
    (pen) => {
      pen.spot(0, 0, 200, 200, MODES[mode].sky);
      MODES[mode].picture(pen);
    },
    1.2,
  );
}
