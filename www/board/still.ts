import { affordableRatio, freshPen } from "./paint/canvas.js";
import { paintGround } from "./paint/ground.js";
import { stillScene, type Table } from "./scene.js";
import { spriteMaker } from "./sprites/index.js";
import { STILL } from "./sprites/sprite.js";
import { View } from "./view.js";

/** The whole board before the start, as a picture. It is painted straight onto its canvas, and needs no other. */
export function stillPicture(
  table: Table,
  rails: number[] | undefined,
  width: number,
  height: number,
  pixelRatio: number,
): { canvas: HTMLCanvasElement; view: View } {
  const canvas = document.createElement("canvas");
  const size = { x: 0, y: 0, width, height };
  const view = new View(table, size, { ...size, y: height * 0.02, height: height * 0.94 }, "whole");
  const zeros = table.looks.map(() => 0);
  const scene = stillScene({ phase: "roll", rider: -1, positions: zeros, turns: zeros, winners: [], rails });
  const viewport = view.viewport(scene.camera);
  const ratio = affordableRatio(width, height, pixelRatio);
  const paint = (): void => {
    const lens = { ...viewport, density: viewport.scale * ratio };
    const pen = freshPen(canvas, { width: width * ratio, height: height * ratio }, { lens });
    if (!pen) return;
    paintGround(pen, view.grounds);
    const sprites = spriteMaker(view)(scene, { ...STILL, viewport, hand: viewport });
    for (const sprite of sprites) pen.at(sprite, () => sprite.picture.draw(pen));
  };
  canvas.addEventListener("contextrestored", paint);
  paint();
  return { canvas, view };
}
