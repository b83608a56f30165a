import { ARCH } from "../../board/art/start-and-finish.js";
import type { Board } from "../../board/board.js";
import { stancesOf } from "../../board/layout/stance.js";
import { spotAt } from "../../board/layout/track.js";
import { type Box, overlaps, standing } from "../../board/maths.js";
import { inCanvas } from "../../board/measure.js";
import type { Scene } from "../../board/scene.js";
import type { View } from "../../board/view.js";

const LOOK_EVERY_MS = 160;

/**
 * While the dice are on the grass the camera goes where the ride does. This fades Roll if that brings a pony or the finish
 * under it, and in a close-up it does the same for the scoreboard's chips.
 */
export function seeThrough(board: Board, roll: Element, scoreboard: Element): (scene: Scene) => void {
  const controls = [roll, ...scoreboard.children];
  let looked = 0;
  let faded: Element[] = [];
  /** The layout in which the controls have been measured for this throw. */
  let measuredIn: View | undefined;
  let boxes: Box[] = [];

  /** Within a frame this would lay the page out, so it is done between two. */
  function measure(): void {
    boxes = controls.map((control) => inCanvas(board.canvas, control.getBoundingClientRect()));
  }

  function inTheWay(scene: Scene, view: View): Element[] {
    const { x, y, scale } = view.viewport(scene.camera);
    const finish = standing(spotAt(view.track, view.track.course.finish), ARCH.reach, ARCH.height, 40);
    const ponies = stancesOf(scene, view).map((stance) =>
      standing(stance, 90 * Math.abs(stance.size), 170 * Math.abs(stance.size), 0),
    );
    // Points that fly to the scoreboard are to be seen landing there.
    const chipsMayGo = scale > view.scale && !scene.flyer && !scene.scoring;
    return controls.filter((control, index) => {
      const box = boxes[index];
      if (!box) return false;
      const covered = {
        x: x + box.x / scale,
        y: y + box.y / scale,
        width: box.width / scale,
        height: box.height / scale,
      };
      const hides = (thing: Box): boolean => overlaps(thing, covered);
      return control === roll ? [finish, ...ponies].some(hides) : chipsMayGo && ponies.some(hides);
    });
  }

  function fade(now: Element[]): void {
    for (const control of controls)
      if (now.includes(control) !== faded.includes(control)) control.classList.toggle("gone");
    faded = now;
  }

  return (scene) => {
    const { view } = board;
    const now = performance.now();
    if (scene.moment === "home" || scene.loose?.inHand) fade([roll]);
    else if (!scene.dice || !view) {
      measuredIn = undefined;
      fade([]);
    } else if (measuredIn !== view) {
      measuredIn = view;
      setTimeout(measure);
    } else if (now >= looked + LOOK_EVERY_MS) {
      looked = now;
      fade(inTheWay(scene, view));
    }
  };
}
