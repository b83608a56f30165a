import { grown } from "../layout/props.js";
import { type Box, ORIGIN, type Point } from "../maths.js";
import { paintGround } from "../paint/ground.js";
import { type Sprite, simple, sprite, VEIL } from "./sprite.js";
import type { Frame } from "./thoughts.js";

/** The venue is drawn this much smaller, to seem far off. */
const FAR = 0.45;
/** From the hurdle's foot to the horizon, and to each edge of the track. */
const HORIZON = 72;
const LANE = 34;

/** Covers the board with its venue as it looks from the side of a hurdle at `foot`. The ground's own bitmap is too coarse for so near a view. */
export function backdropSprite({ view, around }: Frame, foot: Point, opacity: number): Sprite {
  const { venue } = view.table;
  const seen = grown(view.seen(around.viewport), 2);
  const horizon = { x: foot.x, y: foot.y - HORIZON };
  const world: Box = {
    x: (seen.x - horizon.x) / FAR,
    y: (seen.y - horizon.y) / FAR,
    width: seen.width / FAR,
    height: seen.height / FAR,
  };
  const lane = [seen.x, seen.x + seen.width].map((x) => ({ x, y: foot.y + 4 }));
  const picture = simple(`backdrop ${foot.x} ${foot.y} ${opacity}`, seen, (pen) => {
    if (!opacity) return;
    pen.faded(opacity, () => {
      pen.at(horizon, () => paintGround(pen, { venue, world, horizon: 0, props: [] }), FAR);
      pen.line(lane, venue.land.trackEdge, LANE * 2 + 6);
      pen.line(lane, venue.land.track, LANE * 2);
    });
  });
  return sprite(picture, ORIGIN, VEIL);
}
