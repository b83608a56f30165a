import { drawDie } from "../../board/art/die.js";
import type { Look } from "../../board/art/look.js";
import type { Pen } from "../../board/art/pen.js";
import { watchDrags } from "../../board/drags.js";
import { range } from "../../board/maths.js";
import type { Scene, Table } from "../../board/scene.js";
import { button, h } from "../../ui/dom.js";
import { picture } from "../../ui/pictures.js";

/** The Roll button, which holds the dice between throws and wears the rider's colours. A flick does what a tap does. */
export class RollButton {
  readonly element: HTMLButtonElement;
  readonly dice: HTMLCanvasElement;
  #worn: Look | undefined;
  #emptied = false;

  constructor(
    label: string,
    readonly table: Table,
    onRoll: () => void,
  ) {
    const { die, dice } = table;
    // A die shows its picture if it has one, and else its highest face.
    const face = die.find((each) => typeof each === "string") ?? die[die.length - 1];
    const draw = (pen: Pen): void => {
      for (const index of range(dice))
        pen.at({ x: (index - (dice - 1) / 2) * 86, y: 0 }, () => drawDie(pen, face, die));
    };
    this.dice = picture(10 + 86 * dice, 100, draw, 1.6);
    this.dice.className = "dice";
    this.element = button("roll", {}, onRoll, this.dice, h("span", {}, label));
    watchDrags(this.element, () => ({ end: (by) => by && this.element.click() }));
  }

  onFrame({ dice, pony }: Scene): void {
    if (this.#emptied !== !!dice) this.#emptied = this.element.classList.toggle("emptied", !!dice);
    const look = this.table.looks[pony];
    if (!look || look === this.#worn) return;
    this.#worn = look;
    const { style } = this.element;
    style.setProperty("--silk", look.tack.colour);
    style.setProperty("--trim", look.tack.trim);
  }
}
