// The castle and its dragon. Each stands on the origin.

import { CREAM, DARK_WOOD, GLOSS, GOLD, HEART, INK, ORANGE, PINK, SHADE, WHITE, WOOD } from "../../art/palette.js";
import { circlesPath, type Pen } from "../../art/pen.js";
import { drawFace, drawPerson, type Hat } from "../../art/people.js";
import { held, hops, swing } from "../../art/stir.js";
import { clamp, hump, ORIGIN, range } from "../../maths.js";
import { drawPennant, drawSparkles, inTurn } from "../parts/flourishes.js";
import { LAMPLIGHT } from "./dusk.js";

export const PALE_STONE = "#efe4f2";
export const ROOFS = ["#f0789c", "#5f7fe0"];
const STONE = "#d9cce8";
const WINDOW = "M-7 0V-14Q-7-22 0-26Q7-22 7-14V0Z";

export const crown: Hat = (pen) => pen.shape("M-12-14L-15-32-7-24 0-35 7-24 15-32 12-14Z", GOLD);

/** A round tower, whose roof and flag add about 2.4 times `half`, and 30. */
function drawTower(pen: Pen, half: number, height: number, roof: string, t: number): void {
  const peak = height + half * 2.3;
  pen.box(-half, -height, half * 2, height, 2, PALE_STONE);
  pen.fill((path) => path.rect(half * 0.5, -height, half * 0.5, height), SHADE);
  pen.at({ x: 0, y: 4 - peak }, () => drawPennant(pen, GOLD, swing(t, 5)), 0.85);
  pen.shape((path) => {
    path.moveTo(0, -peak);
    path.quadraticCurveTo(half * 0.5, -height - half * 0.7, half + 8, -height);
    path.quadraticCurveTo(0, 9 - height, -half - 8, -height);
    path.quadraticCurveTo(-half * 0.5, -height - half * 0.7, 0, -peak);
  }, roof);
  pen.at({ x: 0, y: 42 - height }, () => pen.shape(WINDOW, LAMPLIGHT), 1 + 0.25 * hops(t, 4));
}

/** A wall with a notched top. */
function drawRampart(pen: Pen, half: number, height: number, colour: string): void {
  const notches = 2 * Math.round(half / 16) + 1;
  const top = range(notches).flatMap((notch) =>
    [0, 1].map((end) => ({ x: half * ((2 * (notch + end)) / notches - 1), y: (notch % 2) * 12 - height })),
  );
  pen.shape([{ x: -half, y: 0 }, ...top, { x: half, y: 0 }], colour);
}

/** The portcullis lifts, and the queen comes out on the drawbridge. */
export function drawCastle(pen: Pen, _variety: number, t: number): void {
  const gate = "M-30 0V-44C-30-84 30-84 30-44V0Z";
  pen.at({ x: 0, y: -100 }, () => drawTower(pen, 30, 80, ROOFS[0], t));
  for (const x of [-84, 84]) pen.at({ x, y: -60 }, () => drawTower(pen, 22, 98, ROOFS[1], t));
  drawRampart(pen, 160, 92, STONE);
  pen.line("M-130-24h16M-104-52h14M-92-14h14M112-22h16M92-50h14", "#c0b0d8", 7);
  for (const x of [-166, 166]) pen.at({ x, y: 4 }, () => drawTower(pen, 30, 122, ROOFS[0], t));
  for (const x of [-166, 166]) pen.at({ x, y: -24 }, () => pen.shape(WINDOW, LAMPLIGHT), 0.85);
  drawRampart(pen, 60, 124, PALE_STONE);
  for (const x of [-98, 98])
    pen.at(
      { x, y: -72 },
      () => {
        pen.shape("M-13 0H13V36L0 48-13 36Z", ROOFS[1]);
        pen.at({ x: 0, y: 20 }, () => pen.fill(HEART, GOLD), 0.9);
      },
      1,
      0.25 * swing(t, 3),
    );
  pen.at({ x: 0, y: -94 }, () => pen.shape(HEART, ROOFS[0]), 1.3 + 0.4 * hops(t, 4));
  pen.rod(gate, STONE, 8);
  pen.fill(gate, LAMPLIGHT);
  pen.within(gate, () =>
    pen.at({ x: 0, y: -66 * held(t) }, () =>
      pen.line("M-20-80V-4M-7-80V-4M7-80V-4M20-80V-4M-30-56H30M-30-38H30M-30-20H30", DARK_WOOD, 4),
    ),
  );
  pen.shape("M-32 0H32L46 58H-46Z", WOOD);
  pen.line("M-35 14H35M-38 28H38M-42 43H42", DARK_WOOD, 2);
  pen.line("M-44-70L-44 52M44-70L44 52", "#6b5a7a", 2.4);
  pen.at({ x: 0, y: 34 * held(t) }, () => drawPerson(pen, 1, t, 0, crown), 1.15 * held(t));
  pen.at({ x: 0, y: -170 }, () => drawSparkles(pen, t, 130));
}

/** A tower of the long wall. */
export function drawWatchtower(pen: Pen, variety: number, t: number): void {
  drawTower(pen, 25, 92, ROOFS[variety < 0.5 ? 0 : 1], t);
}

/** It beats its wings, and what it breathes is hearts. */
export function drawDragon(pen: Pen, _variety: number, t: number): void {
  const [scales, belly, wings] = ["#6fd08c", "#fff0b0", "#c79af2"];
  pen.shadow(-10, 0, 80, 11);
  pen.at({ x: 0, y: -22 * held(t) - 5 * swing(t, 5) }, () => {
    pen.at(
      { x: -34, y: -14 },
      () => {
        pen.at({ x: -66, y: -50 }, () => pen.shape(HEART, ORANGE), 1.6, Math.PI - 0.3);
        pen.shape("M6-26C-24-6-52-10-62-44C-78 4-36 20 10 12Z", scales);
      },
      1,
      0.25 * swing(t, 3),
    );
    for (const side of [-1, 1]) {
      const wing = (): void => {
        pen.shape("M0 8C4-30 30-56 66-52Q56-38 66-20Q48-24 46-2Q30-14 20 14Z", wings);
        pen.line("M8-8L58-22M8-8L42-6", SHADE, 2.5);
      };
      pen.at({ x: side * 26, y: -76 }, wing, side, 0.55 * swing(t, 5));
    }
    pen.shape("M-24-100C-62-40-56 0 0 0S62-40 24-100Z", scales);
    pen.shape("M0-92C-34-60-38-6 0-6S34-60 0-92Z", belly);
    pen.line("M-16-58H16M-22-42H22M-20-26H20", "#ecc96f", 2.5);
    for (const side of [-1, 1]) {
      pen.at({ x: side * 34, y: -6 }, () => {
        pen.oval(0, 0, 19, 11, scales);
        pen.line("M-8 4v3M1 5v3M10 4v3", WHITE, 4.5);
      });
      pen.at({ x: side * 32, y: -68 }, () => pen.rod("M0 0L-10 16", scales, 11), side, -1.8 * held(t));
    }
    pen.at(
      { x: 4, y: -122 },
      () => {
        for (const side of [-1, 1]) pen.at(ORIGIN, () => pen.shape("M14-28Q22-52 34-52Q30-38 32-20Z", CREAM), side);
        pen.shape("M-10-30L0-48 10-30Z", ORANGE);
        pen.oval(0, -2, 41, 34, scales);
        pen.line("M-28-16q6-10 16-12", GLOSS, 5);
        pen.at({ x: 0, y: -9 }, () => drawFace(pen, held(t)), 2.3);
        pen.oval(4, 16, 28, 17, "#9be3a8");
        pen.line("M-5 8v2M13 8v2", INK, 3.6);
        pen.line("M-10 20Q4 30 18 20", INK, 2.4);
        pen.fill("M-7 22l3 7 4-5ZM15 22l-3 7-4-5Z", WHITE);
        pen.spot(4, 24, 8 * held(t), 7 * held(t), "#9c3a3a");
      },
      1,
      -0.2 * held(t),
    );
    inTurn(t, 5, (age, index) => {
      const place = { x: 16 + 92 * age, y: -100 - (20 + (index % 3) * 36) * age * age };
      pen.at(
        place,
        () => pen.shape(HEART, [ORANGE, PINK, GOLD][index % 3]),
        clamp(hump(age) * 2) * (1 + age),
        age - 0.5,
      );
    });
  });
}

/** It bows, and spreads its wing. */
export function drawSwan(pen: Pen, _variety: number, t: number): void {
  pen.line("M-38 2q10 5 20 0t20 0t20 0t14 0", "#ffffff90", 2.4);
  pen.at(
    { x: 16, y: -12 },
    () => {
      pen.shape("M12-40L26-33 11-30Z", ORANGE);
      pen.silhouette(["M-6 4C8-10-12-22-8-38C-4-52 16-48 14-34Q12-28 3-30C4-20 18-12 10 6Z"], WHITE);
      pen.fill(circlesPath([[7, -38, 2.2]]), INK);
    },
    1,
    0.7 * hops(t, 2),
  );
  pen.shape("M-34-24Q-16-12 14-18C34-14 28 2 10 2H-12Q-32 0-34-24Z", WHITE);
  pen.at(
    { x: 8, y: -10 },
    () => pen.shape("M0 0C-2 10-26 10-32-16Q-24-12-22-20Q-14-12-12-18Q0-12 0 0Z", WHITE),
    1 + 0.3 * held(t),
    0.8 * hops(t, 5),
  );
}
