// A picture of one choice in the wardrobe, as it would look on this pony or rider. Each is 100 by 100.

import { STAND } from "../../../board/art/cast/pose.js";
import { drawRider } from "../../../board/art/cast/rider.js";
import { drawToken } from "../../../board/art/effects.js";
import type { Look } from "../../../board/art/look.js";
import type { Pen } from "../../../board/art/pen.js";
import { drawPony } from "../../../board/art/pony.js";
import { drawPortrait, drawRiderPortrait } from "../../../board/art/portraits.js";
import type { Slot } from "../../../board/art/wardrobe.js";
import { ORIGIN } from "../../../board/maths.js";

type Swatch = (pen: Pen, look: Look) => void;

/** Without what would hide the coat, the mane or the eyes. */
const bare = (look: Look): Look => ({
  ...look,
  wings: 0,
  worn: { marking: look.worn.marking, maneColour: look.worn.maneColour },
});

/** The pony, with the point at `x`, `y` in the middle. */
const closeUp =
  (x: number, y: number, zoom: number, dress = (look: Look): Look => look): Swatch =>
  (pen, look) =>
    pen.transformed([zoom, 0, 0, zoom, -x * zoom, -y * zoom], () => drawPony(pen, dress(look), STAND, false));

const whole = closeUp(2, -82, 0.54, bare);
const dressed = closeUp(2, -88, 0.52);
const head: Swatch = (pen, look) => pen.at({ x: 2, y: 2 }, () => drawPortrait(pen, bare(look)), 0.92);
const eyes = closeUp(49, -104, 1.45, bare);
const token: Swatch = (pen, look) => drawToken(pen, look, 36);
const hatted = closeUp(38, -122, 0.8);

const jacket: Swatch = (pen, look) =>
  pen.transformed([1.15, 0, 0, 1.15, 0, 40], () => drawRider(pen, look, { ...STAND, cheer: 1 }, ORIGIN, ORIGIN));

export const SWATCHES: Record<Slot, Swatch> = {
  coat: head,
  marking: closeUp(22, -78, 0.66, bare),
  socks: closeUp(-3, -28, 0.95, bare),
  freckles: closeUp(36, -96, 1.5, bare),
  eyes,
  lashes: eyes,
  mane: whole,
  maneColour: head,
  tack: token,
  emblem: token,
  clip: hatted,
  hat: hatted,
  blanket: dressed,
  ribbon: dressed,
  boots: dressed,
  extra: dressed,
  skin: drawRiderPortrait,
  hair: drawRiderPortrait,
  hairColour: drawRiderPortrait,
  glasses: drawRiderPortrait,
  helmet: drawRiderPortrait,
  crest: drawRiderPortrait,
  jacket,
};
