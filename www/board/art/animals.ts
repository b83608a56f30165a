// The smaller company on the board. Each stands on the origin and faces right.

import { DARK_WOOD, GOLD, INK, ORANGE, PINK, RED, SHADE, STRAW, WHITE, WOOD } from "./palette.js";
import { circlesPath, ovalPath, type Pen } from "./pen.js";

export function drawDuck(pen: Pen, colour = WHITE): void {
  pen.line(ovalPath(0, 1, 24, 5), "#ffffff90", 2);
  pen.shape("M17-25L28-21 17-18Z", ORANGE);
  pen.silhouette(["M-19-15Q-10-9 2-12L14-14C20-4 13 2 0 2C-13 2-19-5-19-15Z", ovalPath(10, -22, 8.5)], colour);
  pen.line("M-8-7Q-2-1 5-6", colour === GOLD ? ORANGE : SHADE, 2.4);
  pen.spot(12, -24, 1.7, 1.7, INK);
}

export function drawSheep(pen: Pen): void {
  pen.shadow(0, 0, 30, 7);
  pen.line("M-14-12V0M-6-12V2M8-12V0M15-12V2", INK, 4.5);
  pen.silhouette(
    [
      circlesPath([
        [-18, -24, 11],
        [-8, -33, 11],
        [7, -33, 11],
        [15, -22, 11],
        [2, -18, 11],
        [-10, -18, 10],
        [-29, -28, 4],
      ]),
    ],
    WHITE,
  );
  pen.line("M-13-25q4 5 8 0M0-28q4 5 8 0", SHADE, 2);
  pen.oval(26, -28, 8, 10, "#65564f");
  pen.spot(17, -32, 6, 3, INK);
  pen.spot(25, -38, 7, 4.5, WHITE);
  pen.spot(28, -29, 1.8, 1.8, WHITE);
}

export function drawRabbit(pen: Pen): void {
  const fur = "#d8b48c";
  pen.shadow(0, 0, 18, 5);
  pen.oval(-14, -7, 5, 5, WHITE);
  pen.silhouette(
    [ovalPath(-2, -10, 12, 10), ovalPath(9, -20, 8, 7), ovalPath(3, -33, 2.8, 9), ovalPath(11, -34, 2.8, 9)],
    fur,
  );
  pen.spot(11, -21, 1.5, 1.5, INK);
  pen.spot(16.5, -19, 1.7, 1.4, PINK);
}

export function drawHen(pen: Pen, variety: number): void {
  pen.shadow(0, 0, 16, 4);
  pen.line("M-3-8V0h4M4-8V1h4", ORANGE, 2.4);
  pen.fill(
    circlesPath([
      [7, -34, 3.2],
      [12, -33, 3],
      [15, -21, 2.4],
    ]),
    RED,
  );
  pen.fill("M15-29L22-26 15-23Z", ORANGE);
  pen.silhouette(
    ["M-17-28Q-8-24-2-20L14-22C16-10 8-6 0-6C-12-6-18-14-17-28Z", ovalPath(9, -25, 6.5)],
    variety % 0.5 < 0.25 ? WHITE : WOOD,
  );
  pen.line("M-9-17Q-3-9 4-15", SHADE, 2.4);
  pen.spot(11, -27, 1.4, 1.4, INK);
}

export function drawCow(pen: Pen): void {
  const body = "M-26-52H16Q30-52 30-36V-2H21V-18H14V0H5V-18H-16V-2H-24V0H-36V-40Q-36-52-26-52Z";
  pen.shadow(0, 0, 42, 8);
  pen.line("M-35-44Q-46-38-44-20");
  pen.fill(body, WHITE);
  pen.within(body, () => {
    pen.fill(
      circlesPath([
        [-22, -46, 11],
        [-13, -40, 7],
        [6, -27, 8],
        [13, -52, 8],
        [-34, -24, 6],
      ]),
      DARK_WOOD,
    );
    pen.line("M-40-1H34", INK, 8);
  });
  pen.line(body);
  for (const x of [19, 43]) pen.oval(x, -55, 6, 3.5, DARK_WOOD);
  pen.rod("M26-58L24-63M36-58L38-63", STRAW, 1.5);
  pen.oval(31, -47, 11, 13, WHITE);
  pen.oval(32, -37, 11, 7, PINK);
  pen.fill(
    circlesPath([
      [27, -50, 1.7],
      [36, -50, 1.7],
      [28, -37, 1.2],
      [36, -37, 1.2],
    ]),
    INK,
  );
}
