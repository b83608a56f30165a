import { ORIGIN } from "../../maths.js";
import { GOLD, WHITE } from "../palette.js";
import type { Pen } from "../pen.js";
import type { Pose } from "./pose.js";

const WING =
  "M6 4C8-24-14-44-44-52Q-72-58-96-72C-102-58-92-46-78-41Q-88-40-94-42C-94-28-80-21-66-21Q-74-17-81-17C-76-5-60-3-49-7Q-53-1-59 1C-50 10-36 8-29 3C-24 14 0 16 6 4Z";
const COVERTS = "M1 2C2-20-18-36-48-43Q-50-31-38-27Q-42-15-27-13Q-28-1-15-2Q-8 9 1 2Z";

/** About its root. `spread` turns it upwards, so that the far wing shows behind the near one. */
export function drawWing(pen: Pen, { wings, flap }: Pose, spread: number): void {
  const draw = (): void => {
    pen.shape(WING, spread ? "#dcecff" : WHITE);
    pen.fill(COVERTS, GOLD);
  };
  if (wings > 0.05) pen.at(ORIGIN, draw, wings, spread + flap * 0.5 - 0.4);
}
