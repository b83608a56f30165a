// Things between the places of the map, each of which answers a poke.

import { drawDog, drawRabbit } from "../../board/art/animals.js";
import { GOLD, RED, WHITE } from "../../board/art/palette.js";
import type { Pen } from "../../board/art/pen.js";
import { drawPond } from "../../board/art/pond.js";
import type { PropKind } from "../../board/layout/props.js";
import { drawSheep } from "../../board/venues/countryside/farm.js";
import { baa } from "../../board/venues/parts/herd.js";
import { foghorn } from "../../board/venues/seaside/sounds.js";
import { reducesMotion } from "../../platform/motion.js";
import { picture, redraw } from "../../ui/pictures.js";
import { drawFriend } from "../parts/friends.js";
import type { Uses } from "../services.js";

const POKE_MS = 1100;
/** Each is drawn in a square of this side, in its own units, and stands a little below the middle. */
const SIDE = 300;

function drawBoat(pen: Pen, _variety: number, t: number): void {
  const rocking = Math.sin(t * Math.PI * 4) * (1 - t) * 0.4;
  const boat = (): void => {
    pen.shape("M0-42V-6H-24Z", WHITE);
    pen.shape("M4-34L22-6H4Z", GOLD);
    pen.shape("M-26 0H26L17 13H-17Z", RED);
  };
  pen.at({ x: 0, y: 0 }, boat, 1, rocking);
}

interface Sight extends Pick<PropKind, "draw" | "cue"> {
  /** How large it is drawn in its square, and how wide that square is on the map. */
  size: number;
  across: number;
}

export const SIGHTS = {
  pond: { draw: drawPond, cue: "splash", size: 1, across: 200 },
  sheep: { draw: drawSheep, cue: baa, size: 2.2, across: 140 },
  rabbit: { draw: drawRabbit, cue: "boing", size: 2, across: 140 },
  dog: { draw: drawDog, cue: "bark", size: 2.2, across: 140 },
  boat: { draw: drawBoat, cue: foghorn, size: 4, across: 80 },
} satisfies Record<string, Sight>;

export type SightName = keyof typeof SIGHTS;

export const friendAsSight = (kind: PropKind): Sight => ({
  draw: (pen, _variety, t) => drawFriend(pen, kind, 130, t),
  cue: kind.cue,
  size: 1,
  across: 150,
});

export function sight(uses: Uses<"sound">, { draw, cue, size, across }: Sight): HTMLCanvasElement {
  const at = (t: number) => (pen: Pen) => pen.at({ x: 0, y: 60 }, () => draw(pen, 0.3, t), size);
  const canvas = picture(SIDE, SIDE, at(0), across / 250);
  let began = -POKE_MS;

  function frame(): void {
    const t = (performance.now() - began) / POKE_MS;
    redraw(canvas, SIDE, at(t < 1 ? t : 0));
    if (t < 1 && canvas.isConnected) requestAnimationFrame(frame);
  }

  canvas.className = "sight";
  canvas.style.setProperty("--across", String(across));
  canvas.onclick = () => {
    uses.sound(cue);
    if (reducesMotion() || performance.now() - began < POKE_MS) return;
    began = performance.now();
    frame();
  };
  return canvas;
}
