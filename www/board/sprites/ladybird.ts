import type { Face } from "../../engine/rules.js";
import { drawLadybird, type Spirits } from "../art/ladybird.js";
import { lasting, NEAR_GRAIN, type Picture, reach } from "./sprite.js";

/** In flight, `beats` counts the beats of her wings. They are either up or down, so that two bitmaps do. */
export function ladybird(face: Face, spirits: Spirits, beats?: number): Picture {
  const beat = beats === undefined ? undefined : Math.abs(Math.floor(beats * 2) % 2);
  const picture = lasting(`ladybird ${face} ${spirits} ${beat}`, reach(78, 85, 48), (pen) =>
    drawLadybird(pen, face, spirits, beat),
  );
  return { ...picture, grain: NEAR_GRAIN };
}
