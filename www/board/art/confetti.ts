import { type Box, cycle, type Point, range, scatter, TURN } from "../maths.js";
import { FESTIVE } from "./buildings.js";
import type { Pen } from "./pen.js";

export function drawConfetti(pen: Pen, area: Box, t: number): void {
  const random = scatter(7);
  pen.faded((1 - t) * 5, () => {
    for (const piece of range(56)) {
      const [across, speed, spin] = [random(), random(), random() * TURN + t * 14];
      const x = area.x + area.width * across + Math.sin(spin * 0.6) * 22;
      const y = area.y + area.height * (t * (0.8 + speed * 0.7) - random() * 0.45);
      const [width, height] = [Math.cos(spin) * 6, Math.sin(spin) * 6];
      const ends: Point[] = [
        { x: x - width, y: y - height },
        { x: x + width, y: y + height },
      ];
      pen.line(ends, cycle(FESTIVE, piece), 8);
    }
  });
}
