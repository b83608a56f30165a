import { CREAM, GOLD, GREEN, RED, WHITE } from "./palette.js";
import { circlesPath, type Pen } from "./pen.js";

/** The room of each thing in a thought, and of the jump that ends it. */
const SLOT = 50;
const JUMP_SLOT = 70;

export const thoughtWidth = (things: number, jumps: boolean): number => things * SLOT + (jumps ? JUMP_SLOT : 0) + 26;

/** A bubble with a row of things in it, which lead to a jump if it `jumps`. Its lowest puff is on the origin. */
export function drawThought(pen: Pen, things: ((pen: Pen) => void)[], jumps: boolean, colour: string): void {
  const width = thoughtWidth(things.length, jumps);
  const left = -width / 2;
  pen.silhouette(
    [
      circlesPath([
        [0, -2, 4],
        [-7, -17, 7],
      ]),
    ],
    WHITE,
  );
  pen.box(left, -102, width, 72, 28, colour);
  pen.fill((path) => path.roundRect(left + 6, -96, width - 12, 60, 23), CREAM);
  things.forEach((draw, index) => {
    pen.at({ x: left + 13 + (index + 0.5) * SLOT, y: -66 }, () => draw(pen));
  });
  if (jumps)
    pen.at({ x: -left - 13 - JUMP_SLOT / 2, y: -66 }, () => {
      pen.rod("M-12 9H12", RED, 5);
      pen.rod("M-12 21V2M12 21V2", WHITE, 3);
      pen.line("M-27 16C-24-30 22-30 26 10M17 3L26 13 33 1", GREEN, 5);
    });
}

export type FlyerKind = "knockdown" | "time";

/** A hand that points up at the origin, about 70 wide and 90 long. */
export function drawHand(pen: Pen): void {
  pen.shape("M-8 8Q0-6 8 8V30Q15 24 21 33Q28 28 33 38Q43 35 43 48Q43 66 35 76H-1Q-10 66-23 50Q-22 37-8 49Z", WHITE);
  pen.line("M8 30V42M21 33V44M33 38V47");
  pen.box(-5, 74, 44, 14, 6, GOLD);
}
