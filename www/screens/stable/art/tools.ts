// What a pony is cared for with. Each is about 60 across, round the origin.

import { BLUE, CREAM, GLOSS, GOLD, INK, LEAF, ORANGE, RED, SHADE, STRAW, WHITE } from "../../../board/art/palette.js";
import { ovalPath, type Pen } from "../../../board/art/pen.js";
import { discs } from "../../../board/art/wardrobe/sketch.js";

export const FOAM_EDGE = "#7fbfe6";

function drawBrush(pen: Pen): void {
  pen.shape("M-23 0H23L27 20Q0 24-27 20Z", STRAW);
  pen.line("M-16 8L-18 19M-8 8L-9 20M0 8V20M8 8L9 20M16 8L18 19", "#c99a3a", 2.2);
  pen.rod("M-13-9C-12-24 12-24 13-9", BLUE, 6);
  pen.box(-28, -11, 56, 16, 8, "#f4718f");
  pen.line("M-20-5H-8", GLOSS, 3.5);
}

const SPONGE_FOAM = discs(6, -16, 9, 18, -13, 8, -4, -15, 6, 23, -4, 5, 22, -26, 3.5);

function drawSponge(pen: Pen): void {
  pen.shape("M-20-14Q0-18 20-14Q29-12 27 2Q29 18 18 20Q0 23-19 20Q-29 18-27 3Q-29-12-20-14Z", "#ffdd55");
  pen.fill(discs(-16, -3, 3.4, -5, 10, 4, 8, 3, 2.6, 17, 12, 3, -18, 12, 2.2), "#e8a92c");
  pen.line(SPONGE_FOAM, FOAM_EDGE, 4);
  pen.fill(SPONGE_FOAM, WHITE);
}

function drawHand(pen: Pen, skin: string): void {
  const fingers = "M-11 4L-15-14M-3 2L-4-21M5 2L7-21M11 6L16-14M-9 14L-22 4";
  pen.rod(fingers, skin, 8.5);
  pen.silhouette([ovalPath(0, 10, 15, 15)], skin);
  pen.line(fingers, skin, 8.5);
  pen.line("M-9-14L-8-7M1.5-17V-8M11-13L10-7", INK, 1.6);
  pen.fill("M0 18C-12 10-5 1 0 8C5 1 12 10 0 18Z", "#f4566f");
}

export const MUD = "#8a5a34";

function drawMud(pen: Pen): void {
  pen.line("M-22-8C-22-38 22-38 22-8", "#6f7f99", 3.5);
  pen.shape("M-24-8H24L19 25H-19Z", "#b7c4d6");
  pen.shape("M-25-8C-25-19 25-19 25-8Q25-3 16-1C18 12 7 12 8 2C5-1-3 0-4 3C-2 20-16 20-14 0Q-25-2-25-8Z", MUD);
  pen.line("M-12-9Q-4-12 4-11", GLOSS, 3);
}

export function drawApple(pen: Pen): void {
  pen.line("M0-12Q0-21-5-26", INK, 4);
  pen.shape("M0-13C25-27 34 6 13 23Q7 27 0 24Q-7 27-13 23C-34 6-25-27 0-13Z", RED);
  pen.shape("M1-19Q6-32 19-28Q15-16 1-19Z", LEAF);
  pen.line("M-16 3Q-17-6-10-8", GLOSS, 4.5);
}

export function drawCarrot(pen: Pen): void {
  pen.shape("M9-8Q2-26 11-29Q17-27 17-20Q29-30 29-16Q28-7 15-3Z", LEAF);
  pen.shape("M-28 26Q-17 0 1-12C14-16 24 0 16 10Q0 23-28 26Z", ORANGE);
  pen.line("M-11 4L-5 11M6 15L2 8M0-8L5-2", SHADE, 3);
}

export function drawStrawberry(pen: Pen): void {
  pen.shape("M0-15C28-24 28 6 5 26Q0 29-5 26C-28 6-28-24 0-15Z", "#f2506e");
  pen.line("M-12-1v2M0 1v2M12-1v2M-6 11v2M6 11v2M0 20v1", CREAM, 2.6);
  pen.shape("M0-20L3-28 6-20 17-20 10-14 11-7 1-12-9-6-9-14-17-19Z", LEAF);
}

function drawMelon(pen: Pen): void {
  pen.shape("M-29-11H29C29 32-29 32-29-11Z", LEAF);
  pen.fill("M-24-10H24C24 24-24 24-24-10Z", CREAM);
  pen.fill("M-21-10H21C21 20-21 20-21-10Z", "#ff7080");
  pen.line("M-29-11H29M-11-3l-1 2M0 2v2M11-3l1 2");
}

function drawLemon(pen: Pen): void {
  pen.shape("M-21 5C-22-16 4-24 17-13Q27-15 23-4C24 18-2 26-15 15Q-26 16-21 5Z", "#fff06a");
  pen.line("M-13-2Q-10-10-2-11", WHITE, 3.5);
  pen.line("M8 10h.1M13 4h.1M2 14h.1", GOLD, 3);
  pen.shape("M15-15Q6-30-6-26Q0-14 15-15Z", LEAF);
}

/** With the colour of the crumbs. */
export const FOODS = {
  apple: { draw: drawApple, crumb: CREAM },
  carrot: { draw: drawCarrot, crumb: ORANGE },
  strawberry: { draw: drawStrawberry, crumb: "#f2506e" },
  melon: { draw: drawMelon, crumb: "#ff7080" },
  lemon: { draw: drawLemon, crumb: "#fff06a" },
};

const RUBBERS = { brush: drawBrush, sponge: drawSponge, hand: drawHand, mud: drawMud };

export type Food = keyof typeof FOODS;
export type Rubber = keyof typeof RUBBERS;
export type Tool = Rubber | Food;

export const TOOLS = [...Object.keys(RUBBERS), ...Object.keys(FOODS)] as Tool[];

export const isFood = (tool: Tool): tool is Food => tool in FOODS;

/** `skin` is the hand's. */
export function drawTool(pen: Pen, tool: Tool, skin: string): void {
  if (isFood(tool)) FOODS[tool].draw(pen);
  else RUBBERS[tool](pen, skin);
}
