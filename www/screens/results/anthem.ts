// The end of the Tour: the country's flag goes up to an anthem, under fireworks, and a friend from each place looks on.

import { drawCloth } from "../../board/art/banner.js";
import { BLUE, GOLD, PINK, RED, WHITE } from "../../board/art/palette.js";
import { ovalPath } from "../../board/art/pen.js";
import { cycle, range, scatter } from "../../board/maths.js";
import type { Recipe } from "../../platform/cues.js";
import { VENUE_NAMES } from "../../platform/venue-names.js";
import { h, put } from "../../ui/dom.js";
import { drawFlag } from "../../ui/flags.js";
import { picture } from "../../ui/pictures.js";
import { drawFriend, type Friend, friendsFrom } from "../parts/friends.js";

/** Our own, since it is played for every country. */
export const ANTHEM: Recipe = ({ band, bell, brass, crackle, hiss, line }) => [
  band(
    brass,
    0.2,
    "G-.Gc---e-d-c-B-A-c-G---f-e-d-B-c-------",
    "C---C---C-G-A-E-F---C---D-C-G---C-------",
    "C-..C-G-C-G-A-E-F-..C-E-D-C-G-G-C------",
  ),
  line(bell, 0.2, 0.06, "........................f.e.d...cegc--"),
  hiss(6.4, 1.4, 0.25, [1700], crackle([5, 9, 0], 250)),
];

const BALLOON = ovalPath(0, -22, 48);

function firework(index: number): HTMLElement {
  const random = scatter(index + 3);
  const spark = h("i");
  spark.style.left = `${8 + ((index * 37) % 84)}%`;
  spark.style.top = `${8 + random() * 34}%`;
  spark.style.color = cycle([GOLD, PINK, WHITE, RED, BLUE], index);
  spark.style.setProperty("--late", `${2400 + index * 420}ms`);
  return spark;
}

/** One of the friends that were made on the way, floating up in a balloon of its own place's colours. */
function balloon({ kind, land }: Friend, index: number): HTMLElement {
  const canvas = picture(
    110,
    150,
    (pen) => {
      pen.line("M0 30Q-8 46 0 56T0 73", WHITE, 2.5);
      pen.shape("M0 24L-7 35H7Z", land.mown);
      pen.fill(BALLOON, land.sky[1]);
      pen.within(BALLOON, () => {
        pen.spot(0, 36, 70, 34, land.mown);
        pen.at({ x: 0, y: 20 }, () => drawFriend(pen, kind, 72));
      });
      pen.rod(BALLOON, GOLD, 4);
    },
    1.6,
  );
  canvas.style.setProperty("--late", `${index * 300}ms`);
  return canvas;
}

function balloons(): HTMLElement {
  const element = h("div.balloons");
  friendsFrom([...VENUE_NAMES]).then((friends) => put(element, ...friends.slice(0, VENUE_NAMES.length).map(balloon)));
  return element;
}

/** What stands behind the podium. */
export function flagRaising(banner: string | undefined): HTMLElement {
  const flag = (): HTMLElement =>
    h(
      "div.flagpole",
      {},
      picture(60, 48, (pen) => drawCloth(pen, banner, drawFlag), 6),
    );
  return h("div.anthem", {}, ...range(12).map(firework), balloons(), flag(), flag());
}
