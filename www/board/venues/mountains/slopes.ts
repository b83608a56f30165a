// The peaks, the forest and the snow.

import { chanceAt } from "../../art/chance.js";
import { across, dotted, type Wash } from "../../art/landscape.js";
import { type Circle, circlesPath } from "../../art/pen.js";
import { TRACK_WIDTH } from "../../layout/track.js";
import { clamp } from "../../maths.js";
import { type Paving, strokeOnGround } from "../../paint/track.js";

export const SNOW = "#ffffff";
export const SNOW_SHADE = "#cfe0f5";

const PEAK = "M-190 4L-104-112-78-100-8-206Q0-216 8-206L70-118 96-132 196 4Z";
const CAP = "M-72-109L-8-206Q0-216 8-206L70-118 46-130 30-104 6-134-20-108-40-130Z";
const SHOULDERS = "M-122-88L-104-112-84-103-96-84-106-94ZM76-121L96-132 122-97 102-104 92-92Z";
const LEE = "M2-212L8-206 70-118 96-132 196 4H40L52-40 18-84 26-120-4-160Z";

export const peaks: Wash = (pen, { land, area, headroom }) => {
  // They rise to fill a tall sky.
  const rise = clamp(headroom / 330, 0.72, 1.6);
  land.hills.forEach((colour, near) => {
    const step = 400 * rise;
    for (const x of across(area, step)) {
      const size = rise * (near ? 0.85 + 0.45 * chanceAt(x, 2) : 0.95 + 0.25 * chanceAt(x, 3));
      pen.at(
        { x: x + (near * step) / 2 - step / 4, y: 0 },
        () => {
          pen.fill(PEAK, colour);
          for (const snow of [CAP, SHOULDERS]) pen.fill(snow, near ? SNOW : "#f0f7ff");
          pen.fill(LEE, near ? "#3b4f9a30" : "#5c7ac81c");
        },
        size,
      );
    }
  });
};

/** Foothills of snow, with firs too far off to poke. */
export const forest: Wash = (pen, { land, area }) => {
  land.woods.forEach((colour, near) => {
    const ridge = across(area, 18).map((x) => ({ x, y: near * 24 - 38 + 13 * Math.sin(x / 140 + near * 2.4) }));
    for (const { x, y } of ridge)
      if (Math.sin(x / 90 + near * 3) > chanceAt(x, near) - 0.7)
        pen.at(
          { x, y: y + 4 },
          () => pen.fill("M-12 0L-5-13H-9L0-32 9-13H5L12 0Z", colour),
          0.8 + near * 0.3 + chanceAt(x, 8) * 0.5,
        );
    pen.fill(
      [...ridge, { x: area.x + area.width + 18, y: 2 }, { x: area.x - 18, y: 2 }],
      near ? land.grass : "#dce9f9",
    );
  });
};

/** Drifts, glitter, and the prints of a hare. */
export const drifts: Wash = (pen, { land, area }) => {
  const glitter: Circle[] = [];
  for (const { x, y } of dotted(area, 130)) {
    const [place, chance] = [{ x, y: y + 60 }, chanceAt(x, y)];
    if (chance < 0.4)
      pen.at(place, () => pen.fill("M-56 6Q-20-22 14-8T60 6Q20-2 4 0T-56 6Z", land.tuft), 0.7 + chance * 1.5);
    else if (chance < 0.52)
      pen.at(place, () => pen.line("M-40 0h5M-38 7h5M-12-4h5M-10 3h5M16-2h5M18 5h5M44-8h5M46-1h5", land.tuft, 3.6));
    else if (chance < 0.68) pen.at(place, () => pen.line("M0-8V8M-7-4L7 4M-7 4L7-4", "#b9d3f2", 2));
    else glitter.push([x, y + 60, 2.4], [x + 16, y + 68, 1.6]);
  }
  pen.fill(circlesPath(glitter), land.tuft);
};

/** The road is a ledge of rock, and the snow that was swept from it lies heaped along it. */
export const ledge: Paving = (pen, { line, from, to, inSight }, land) => {
  for (const { x, y } of line.spots(from, to, 34).filter(inSight)) {
    const crag = (): void => {
      pen.fill("M-28-30H28L24 26 6 40-22 30Z", "#a6b0d8");
      pen.fill("M4-30H28L24 26 6 40Z", "#909cca");
    };
    pen.at({ x, y: y + 54 + 12 * Math.sin(x / 110) + 8 * chanceAt(x, y) }, crag);
  }
  strokeOnGround(pen, line.spots(from, to, 14), false, land.track, TRACK_WIDTH + 8);
  const heaps = [-67, 67].flatMap((aside) => line.spots(from - 10, to + 10, 19, aside)).filter(inSight);
  const lumps = (down: number): Circle[] => heaps.map(({ x, y }) => [x, y + down, 9 + chanceAt(x, y) * 5]);
  pen.fill(circlesPath(lumps(4)), "#b4cdee");
  pen.fill(circlesPath(lumps(0)), SNOW);
};
