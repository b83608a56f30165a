// The gifts that are alive, or seem so. Each is about 100 by 100, and stands on y = 46. `t` runs from 0 to 1 at a poke.

import { hump, ORIGIN } from "../../maths.js";
import { CREAM, GOLD, INK, ORANGE, PINK, RED, WHITE } from "../palette.js";
import { ovalPath, type Pen } from "../pen.js";
import { drawFace } from "../people.js";
import { held, hops, swing } from "../stir.js";

export function drawCat(pen: Pen, t: number): void {
  const [fur, stripe] = ["#f6a850", "#d97b28"];
  pen.at({ x: 18, y: 38 }, () => pen.rod("M0 0C22 4 26-12 19-26", fur, 9), 1, swing(t, 3) * 0.6);
  pen.shape("M-22 46C-34 36-24 4-4 2C18 4 28 36 18 46Z", fur);
  pen.spot(-3, 26, 10, 14, CREAM);
  for (const x of [-12, 7]) pen.oval(x, 42 - (x < 0 ? held(t) * 18 + swing(t, 4) * 4 : 0), 8, 5.5, CREAM);
  const head = (): void => {
    for (const side of [-1, 1])
      pen.at(
        ORIGIN,
        () => {
          pen.shape("M8-18L25-31Q29-18 24-6Z", fur);
          pen.fill("M16-18L23-24 22-13Z", PINK);
        },
        side,
      );
    pen.oval(0, 0, 28, 22, fur);
    pen.line("M-7-19v5M0-20v7M7-19v5", stripe, 3);
    pen.at({ x: 0, y: -2 }, () => drawFace(pen, held(t)), 1.45);
    pen.spot(0, 4, 3, 2.2, "#e0607e");
    pen.line("M-23 4L-35 2M-23 9L-34 12M23 4L35 2M23 9L34 12", INK, 1.6);
  };
  pen.at({ x: -3, y: -14 - held(t) * 3 }, head, 1, held(t) * 0.25);
}

function drawBirdEye(pen: Pen, x: number, y: number, t: number): void {
  if (held(t) > 0.5) pen.at({ x, y }, () => pen.line("M-4 1q4-6 8 0"));
  else {
    pen.spot(x, y, 3.8, 4.4, INK);
    pen.spot(x - 1, y - 1.5, 1.4, 1.4, WHITE);
  }
  pen.spot(x - 6, y + 9, 5, 3.4, PINK);
}

function drawBeak(pen: Pen, x: number, y: number, length: number, t: number): void {
  for (const jaw of [1, -1])
    pen.at({ x, y }, () => pen.oval(length / 2, jaw * 2, length, 4, ORANGE), 1, jaw * hops(t, 4) * 0.35);
}

export function drawDuckling(pen: Pen, t: number): void {
  const down = "#ffdf5e";
  const draw = (): void => {
    pen.rod("M-10 36V43H-2M6 36V43H14", ORANGE, 3.5);
    drawBeak(pen, 27, -10, 10, t);
    pen.silhouette(
      [
        "M-36 0Q-22 10-6 4L22 4C32 24 18 38-2 38C-26 38-38 20-36 0Z",
        ovalPath(8, -15, 22),
        "M2-35Q0-46 7-44Q8-40 8-38Q14-46 16-34Z",
      ],
      down,
    );
    pen.at({ x: 4, y: 14 }, () => pen.shape("M0 0C-2 18-24 16-25 0Q-12 3 0 0", GOLD), 1, hops(t, 7) * 1.1);
    drawBirdEye(pen, 15, -18, t);
  };
  pen.at({ x: -2, y: -hops(t, 3) * 16 }, draw, 1, swing(t, 1.5) * 0.2);
}

export function drawPetHen(pen: Pen, t: number): void {
  pen.at({ x: -14 - hump(t) * 22, y: 35 }, () => pen.oval(0, 0, 9, 11, WHITE), held(t), swing(t, 3) / 2);
  const draw = (): void => {
    pen.rod("M-8 34V44H-1M7 34V44H14", ORANGE, 3);
    pen.rod("M8-34L5-42M15-35V-45M21-33L26-41M29-10v5", RED, 7);
    drawBeak(pen, 30, -19, 6, t);
    pen.silhouette(
      [
        "M-24 2C-40 0-48-14-41-22Q-35-20-33-16C-36-28-26-32-22-26Q-16-6 0-6L30-10C42 16 26 37 0 37C-22 37-34 20-24 2Z",
        ovalPath(15, -19, 17),
      ],
      "#d98a4e",
    );
    pen.line("M20 8q3 4 6 0M16 20q3 4 6 0", CREAM, 2.2);
    pen.at({ x: 8, y: 8 }, () => pen.shape("M0 0C2 22-24 24-28 2Q-14 4 0 0", "#f3bd85"), 1, hops(t, 8) * 1.1);
    drawBirdEye(pen, 20, -22, t);
  };
  pen.at({ x: 2, y: -hump(t) * 22 }, draw);
}

export function drawDragon(pen: Pen, t: number): void {
  const felt = "#6fcf8a";
  pen.at(
    { x: -14, y: 8 },
    () => pen.shape("M0 0L-14-30Q-20-18-32-14Q-24-8-26 2Q-14-2-6 10Z", "#c59af0"),
    1,
    swing(t, 5) * 0.4,
  );
  pen.silhouette(["M-16 26Q-34 36-46 22C-46 42-30 46-10 46H14C26 36 20 8 4 0C-14 4-18 14-16 26Z"], felt);
  pen.spot(7, 27, 10, 15, CREAM);
  pen.line("M1 22h12M1 30h13", "#e5c99a", 2);
  for (const x of [-10, 18]) pen.oval(x, 41, 9, 6, felt);
  const head = (): void => {
    pen.shape("M-14-12L-17-29-4-18ZM0-18L5-32 11-15Z", GOLD);
    pen.silhouette([ovalPath(0, 0, 21, 19), ovalPath(17, 6, 16, 12)], felt);
    drawBirdEye(pen, 3, -4, t);
    pen.line("M26 2h.1M13 10q6 5 13 2");
    const flame = (): void => {
      pen.shape("M0 0C8-14 20-6 30-14Q28-6 34-2Q26 0 28 8C18 4 8 12 0 0Z", ORANGE);
      pen.spot(13, -1, 7, 3.5, GOLD);
    };
    pen.at({ x: 34, y: 9 }, flame, held(t) * (1 + swing(t, 6) * 0.2));
  };
  pen.at({ x: 4, y: -16 }, head, 1, -held(t) * 0.3);
}
