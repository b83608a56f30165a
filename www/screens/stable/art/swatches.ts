// A picture of one choice in the wardrobe, as it would look on this pony or rider. Each is 100 by 100.

import { drawPonyHead } from "../../../board/art/cast/head.js";
import { STAND } from "../../../board/art/cast/pose.js";
import { drawRider } from "../../../board/art/cast/rider.js";
import { drawToken } from "../../../board/art/effects.js";
import { drawWorn, type Look } from "../../../board/art/look.js";
import { WHITE } from "../../../board/art/palette.js";
import { ovalPath, type Pen } from "../../../board/art/pen.js";
import { drawPony } from "../../../board/art/pony.js";
import { drawPortrait, drawRiderPortrait } from "../../../board/art/portraits.js";
import { lookFrom, type Slot } from "../../../board/art/wardrobe.js";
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

const FRAME = ovalPath(0, 0, 46);

/** For a part that is cut off from the rest. */
const framed =
  (swatch: Swatch): Swatch =>
  (pen, look) => {
    pen.fill(FRAME, "#d6effb");
    pen.within(FRAME, () => swatch(pen, look));
    pen.line(FRAME);
  };

function drawNothing(pen: Pen): void {
  pen.spot(0, 0, 30, 30, WHITE);
  pen.line(ovalPath(0, 0, 30), "#b98a5c", 7);
  pen.line("M-20 20L20-20", "#b98a5c", 7);
}

const head: Swatch = (pen, look) => pen.at({ x: 2, y: 2 }, () => drawPortrait(pen, bare(look)), 0.92);
/** Without the mane, which would outshine the coat. */
const face: Swatch = (pen, look) => pen.at({ x: -4, y: 8 }, () => drawPonyHead(pen, bare(look), STAND), 0.92);
const eyes = framed(closeUp(49, -104, 1.3, bare));
const token: Swatch = (pen, look) => drawToken(pen, look, 36);
/** By itself, since on the pony it is small and a hat may hide it. */
const clip: Swatch = (pen, look) => {
  const worn = { clip: look.worn.clip };
  if (worn.clip?.head) pen.at({ x: 29 * 2.4, y: 23 * 2.4 }, () => drawWorn(pen, { ...look, worn }, "head"), 2.4);
  else drawNothing(pen);
};

const jacket: Swatch = (pen, look) =>
  pen.transformed([1.15, 0, 0, 1.15, 0, 40], () => drawRider(pen, look, { ...STAND, cheer: 1 }, ORIGIN, ORIGIN));

const SWATCHES: Record<Slot, Swatch> = {
  coat: face,
  marking: framed(closeUp(18, -78, 0.72, bare)),
  socks: framed(closeUp(-3, -28, 0.95, bare)),
  freckles: framed(closeUp(36, -96, 1.5, bare)),
  eyes,
  lashes: eyes,
  mane: head,
  maneColour: head,
  tack: token,
  emblem: token,
  clip,
  hat: drawNothing,
  blanket: drawNothing,
  ribbon: drawNothing,
  boots: drawNothing,
  extra: drawNothing,
  skin: drawRiderPortrait,
  hair: drawRiderPortrait,
  hairColour: drawRiderPortrait,
  glasses: drawRiderPortrait,
  helmet: drawRiderPortrait,
  crest: drawRiderPortrait,
  jacket,
};

/** Not for a gift, which has a picture of its own. */
export const drawSwatch = (pen: Pen, slot: Slot, name: string, look: Look): void =>
  SWATCHES[slot](pen, lookFrom({ [slot]: name }, look));
