import { ARCH } from "../../board/art/start-and-finish.js";
import type { Board } from "../../board/board.js";
import { stancesOf } from "../../board/layout/stance.js";
import { spotAt } from "../../board/layout/track.js";
import { type Box, overlaps, standing } from "../../board/maths.js";
import type { Scene } from "../../board/scene.js";

/** Measuring a control may lay the page out, so it is not done in each frame. */
const LOOK_EVERY_MS = 160;

/** While the dice are on the grass the camera goes where the ride does. This fades `control` if that brings a pony or the finish under it. */
export function seeThrough(board: Board, control: HTMLElement): (scene: Scene) => void {
  let looked = 0;
  let gone = false;

  function hides(scene: Scene): boolean {
    const { view } = board;
    if (!view) return false;
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const [first, last] = [
      board.toWorld({ clientX: left, clientY: top }),
      board.toWorld({ clientX: right, clientY: bottom }),
    ];
    const covered: Box = { ...first, width: last.x - first.x, height: last.y - first.y };
    const finish = standing(spotAt(view.track, view.track.course.finish), ARCH.reach, ARCH.height, 40);
    const ponies = stancesOf(scene, view).map((stance) =>
      standing(stance, 90 * Math.abs(stance.size), 170 * Math.abs(stance.size), 0),
    );
    return [finish, ...ponies].some((box) => overlaps(box, covered));
  }

  return (scene) => {
    const now = performance.now();
    const home = scene.moment === "home";
    if (scene.dice && !home && now < looked + LOOK_EVERY_MS) return;
    looked = now;
    const inTheWay = home || (!!scene.dice && hides(scene));
    if (inTheWay !== gone) gone = control.classList.toggle("gone", inTheWay);
  };
}
