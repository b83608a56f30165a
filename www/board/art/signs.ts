import { CREAM, GOLD, GREEN, INK, RED, WATER, WHITE, WOOD } from "./palette.js";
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

/** A fallen pole, or a sand glass that has run out. About 90 across. */
export function drawFlyer(pen: Pen, kind: FlyerKind, value = 0): void {
  if (kind === "knockdown") {
    pen.rod("M-26 14V-34M26 14V-34", WHITE, 9);
    pen.line("M-10-14V0M8-20V-4", INK, 4);
    pen.rod("M-36 20L36 32", RED, 14);
  } else {
    pen.shape("M-20-32H20Q20-9 4 0Q20 9 20 32H-20Q-20 9-4 0Q-20-9-20-32Z", WATER);
    pen.fill("M-18 30Q0-4 18 30Z", GOLD);
    pen.rod("M-24-34H24M-24 34H24", WOOD, 6);
  }
  if (!value) return;
  pen.oval(30, -24, 19, 19, RED);
  pen.number(value, 30, -24, 25, WHITE);
}

/** A hand that points up at the origin, about 70 wide and 90 long. */
export function drawHand(pen: Pen): void {
  pen.shape("M-8 8Q0-6 8 8V30Q15 24 21 33Q28 28 33 38Q43 35 43 48Q43 66 35 76H-1Q-10 66-23 50Q-22 37-8 49Z", WHITE);
  pen.line("M8 30V42M21 33V44M33 38V47");
  pen.box(-5, 74, 44, 14, 6, GOLD);
}
