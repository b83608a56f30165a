// Those who have stayed for the prize-giving, on either side of the podium.

import type { Pen } from "../../board/art/pen.js";
import { drawPerson } from "../../board/art/people.js";
import type { PropKind } from "../../board/layout/props.js";
import { range } from "../../board/maths.js";
import { picture } from "../../ui/pictures.js";
import { drawFriend } from "../parts/friends.js";

/** A few people on one canvas, which hop together. In the ponies' own units. */
const KNOT = { people: 3, apart: 46, width: 200, height: 124 };
const MOST_KNOTS = 12;
/** Pixels to a unit, which bounds their memory. */
const MOST_SHARPNESS = 2.1;

function knot(index: number, unit: number, friend?: PropKind): HTMLCanvasElement {
  const { people, apart, width, height } = KNOT;
  const draw = (pen: Pen): void => {
    // The middle one stands in front.
    for (const place of [-1, 1, 0]) {
      const who = index * people + place + 1;
      const foot = { x: place * apart, y: height / 2 - (place ? 14 : 0) };
      if (friend && !place) pen.at({ x: 0, y: foot.y - 8 }, () => drawFriend(pen, friend, 80));
      else pen.at(foot, () => drawPerson(pen, who, who % 2 ? 0.5 : 0.25, place));
    }
  };
  return picture(width, height, draw, Math.min(unit, MOST_SHARPNESS / devicePixelRatio));
}

/** Fills `crowd` to a `width`, standing at `bottom`, but for a `gap` in the middle. All are in CSS pixels, as is `unit`. */
export function gather(
  crowd: HTMLElement,
  width: number,
  gap: number,
  bottom: number,
  unit: number,
  friends: PropKind[] = [],
): void {
  const wanted = Math.min(MOST_KNOTS, Math.ceil(width / (KNOT.people * KNOT.apart * unit)));
  // The place's own creatures stand at the two ends, where the podium does not hide them.
  const ends = [0, wanted - 1];
  if (wanted !== crowd.childElementCount)
    crowd.replaceChildren(...range(wanted).map((index) => knot(index, unit, friends[ends.indexOf(index)])));
  for (const [index, canvas] of [...crowd.children].entries())
    canvas.classList.toggle("away", Math.abs((index + 0.5) / wanted - 0.5) * width < gap / 2);
  crowd.style.setProperty("--bottom", `${bottom}px`);
  crowd.style.setProperty("--unit", `${unit}px`);
}
