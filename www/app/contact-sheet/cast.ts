// The ponies and riders on the contact sheet, and the app's icon.

import type { Act } from "../../board/art/acts/act.js";
import { GRAZE, MOODS, type Mood, PAW } from "../../board/art/acts/resting.js";
import { COMFORT, fly, gathered, OOPS, PAT, REFUSALS, SHRUG, WAIT } from "../../board/art/acts/riding.js";
import { TRICKS } from "../../board/art/acts/tricks.js";
import { drawGift, GIFT_NAMES } from "../../board/art/gifts/index.js";
import { LOOKS, type Look } from "../../board/art/look.js";
import { CREAM } from "../../board/art/palette.js";
import type { Pen } from "../../board/art/pen.js";
import { drawPony } from "../../board/art/pony.js";
import { canter, jump, type Pose, rejoice, STAND } from "../../board/art/pony-rig.js";
import { drawPortrait, drawRiderPortrait } from "../../board/art/portraits.js";
import { lookFrom, surpriseStyle, WARDROBE } from "../../board/art/wardrobe.js";
import { cycle, range, scatter } from "../../board/maths.js";
import { picture } from "../../ui/pictures.js";

const FRAMES = 12;

function cell(size: number, zoom: number, draw: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = picture(size, size, draw, zoom);
  canvas.style.width = `${size * zoom}px`;
  return canvas;
}

function pony(look: Look, pose: Pose, zoom = 1): HTMLCanvasElement {
  return cell(270, zoom, (pen) => pen.at({ x: 0, y: 115 }, () => drawPony(pen, look, pose)));
}

function framed(draw: (pen: Pen) => void): HTMLCanvasElement {
  return cell(116, 1, (pen) => {
    pen.spot(0, 0, 50, 50, CREAM);
    draw(pen);
  });
}

function strips(...moves: (Act | Act["pose"])[]): HTMLCanvasElement[] {
  return moves.flatMap((move, row) => {
    const pose = typeof move === "function" ? move : move.pose;
    return range(FRAMES).map((frame) => pony(cycle(LOOKS, row), pose((frame + 0.5) / FRAMES), 0.55));
  });
}

/** Every name of every slot, every gift, and each thing to wear in the poses that stretch it most. */
export function wardrobeRows(): Record<string, HTMLCanvasElement[]> {
  const dressed = (style: Record<string, string>): Look => lookFrom(style);
  const slots = Object.entries(WARDROBE).map(([slot, names]) => [
    `${slot}: ${names.join(", ")}`,
    names.map((name) => pony(dressed({ [slot]: name }), STAND, 0.7)),
  ]);
  const outfits = range(5).map((outfit) => {
    const gifts = (["blanket", "ribbon", "hat", "boots", "extra"] as const).map((slot) => [
      slot,
      cycle(WARDROBE[slot].slice(1), outfit),
    ]);
    return dressed({ ...surpriseStyle(scatter(outfit)), ...Object.fromEntries(gifts) });
  });
  const poses = [STAND, canter(0.3), jump(0.2), jump(0.82), fly(0.5), GRAZE.pose(0.2), rejoice(0.3)];
  return {
    ...Object.fromEntries(slots),
    Gifts: GIFT_NAMES.map((name) => cell(116, 1, (pen) => drawGift(pen, name))),
    "Gifts, worn": outfits.flatMap((look) => [
      ...poses.map((pose) => pony(look, pose, 0.7)),
      framed((pen) => drawPortrait(pen, look)),
    ]),
  };
}

export function castRows(): Record<string, HTMLCanvasElement[]> {
  const moods = Object.keys(MOODS) as Mood[];
  return {
    Looks: LOOKS.map((look) => pony(look, STAND, 3)),
    [`Moods: ${moods.join(", ")}`]: LOOKS.flatMap((look) => moods.map((mood) => pony(look, MOODS[mood], 0.94))),
    Portraits: [
      ...moods.map((mood, index) => framed((pen) => drawPortrait(pen, cycle(LOOKS, index), mood))),
      ...LOOKS.map((look) => framed((pen) => drawRiderPortrait(pen, look))),
    ],
    "Canter, gather, jump and flight": strips(canter, gathered, jump, fly),
    "Grazing, pawing and tricks": strips(GRAZE, PAW, ...TRICKS),
    Refusals: strips(...REFUSALS),
    "Pat, comfort, wait, shrug and oops": strips(PAT, COMFORT, WAIT, SHRUG, OOPS),
  };
}

/** `size` leaves the margin that a mask may cut off. */
export function appIcon(id: string, size: number): HTMLCanvasElement {
  const canvas = picture(256, 256, (pen) => {
    pen.spot(0, 0, 200, 200, "#6cc5ea");
    pen.spot(0, 0, 120 * size, 120 * size, "#c9f0ff");
    // Unlike `at`, this thickens the outline too, which a small icon needs.
    const scale = 2.3 * size;
    pen.transformed([scale, 0, 0, scale, 3, 4], () => drawPortrait(pen, LOOKS[0], "eager"));
  });
  canvas.id = id;
  canvas.style.width = "128px";
  return canvas;
}
