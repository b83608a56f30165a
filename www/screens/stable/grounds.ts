// What lies round the row of stalls: the barn that is built to fit it, the fields, and the animals.

import { drawDog, drawHen } from "../../board/art/animals.js";
import type { Pen } from "../../board/art/pen.js";
import { type Box, clamp, overlaps } from "../../board/maths.js";
import { more } from "../../i18n/more.js";
import type { Cue } from "../../platform/cues.js";
import { button, h } from "../../ui/dom.js";
import { toy } from "../../ui/toy.js";
import { type Building, drawLoft, drawOutside, EAVES } from "./art/outside.js";
import { boxOf, placeAt } from "./boxes.js";
import { SOUNDS } from "./sounds.js";
import type { Needs } from "./visit.js";

const LEAST_TARGET = 44;
/** The width of the backdrop, in the units of its pen. */
const SPAN = 1000;
/** The walls end this far above the foot of the doors' box, as the names hang lower than the doors. */
const STEP = 36;

export function grounds(uses: Needs) {
  const { stable, gifts } = more(uses.words);
  let drawBackdrop: (pen: Pen) => void = () => {};
  const backdrop = toy(SPAN, (pen) => drawBackdrop(pen));
  const element = h("div.grounds", {}, backdrop.canvas);

  function animal(label: string, cue: Cue, width: number, draw: (pen: Pen, t: number) => void): HTMLElement {
    const { canvas, stir } = toy(width * 2.6, draw);
    const poke = (): void => {
      uses.sound(cue);
      stir();
    };
    return element.appendChild(button("thing repeats", { "aria-label": label }, poke, canvas));
  }
  const standing = (draw: typeof drawDog) => (pen: Pen, t: number) => pen.at({ x: 0, y: 23 }, () => draw(pen, 0, t));
  const owl = animal(stable.owl, SOUNDS.hoot, 100, drawLoft);
  const dog = animal(stable.dog, "bark", 52, standing(drawDog));
  const hen = animal(gifts.names.hen, "cluck", 56, standing(drawHen));

  /** `unit` is the CSS pixels to one of a door's units. An animal that has no room clear of the `controls` stays away. */
  function place(doors: Box, unit: number, controls: Box[]): void {
    const { width, height } = boxOf(element);
    const foot = { x: doors.x + doors.width / 2, y: doors.y + doors.height - STEP * unit };
    const eaves = doors.y - EAVES * unit;
    const building: Building = {
      width: doors.width / unit,
      height: doors.height / unit - STEP,
      gable: clamp(eaves / unit - 24, 20, Math.min(190, (doors.width / unit) * 0.42)),
    };
    const view = { x: -foot.x / unit, y: -foot.y / unit, width: width / unit, height: height / unit };
    const scale = SPAN / view.width;
    const [x, y] = [(foot.x - width / 2) / unit, (foot.y - height / 2) / unit];
    drawBackdrop = (pen) =>
      pen.transformed([scale, 0, 0, scale, x * scale, y * scale], () => drawOutside(pen, view, building));
    backdrop.paint();

    const settle = (animal: HTMLElement, x: number, y: number, side: number): void => {
      const box = { x: x - side / 2, y: y - side / 2, width: side, height: side };
      animal.hidden = side < LEAST_TARGET || controls.some((control) => overlaps(control, box));
      placeAt(animal, box);
    };
    const loft = building.gable * unit;
    settle(owl, foot.x, eaves - loft * 0.44, loft * 0.6);
    const lawn = height - doors.y - doors.height;
    const side = Math.min(lawn * 0.9, Math.max(LEAST_TARGET, 60 * unit));
    settle(dog, width * 0.2, height - lawn / 2, side);
    settle(hen, width * 0.78, height - lawn / 2, side);
  }

  return { element, place };
}
