// The end of the Tour: the country's flag goes up to an anthem, under fireworks.

import { BLUE, GOLD, PINK, RED, WHITE } from "../../board/art/palette.js";
import { cycle, range, scatter } from "../../board/maths.js";
import type { Recipe } from "../../platform/cues.js";
import { drawCloth } from "../../ui/banners.js";
import { h } from "../../ui/dom.js";
import { drawFlag } from "../../ui/flags.js";
import { picture } from "../../ui/pictures.js";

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

function firework(index: number): HTMLElement {
  const random = scatter(index + 3);
  const spark = h("i");
  spark.style.left = `${8 + ((index * 37) % 84)}%`;
  spark.style.top = `${8 + random() * 34}%`;
  spark.style.color = cycle([GOLD, PINK, WHITE, RED, BLUE], index);
  spark.style.setProperty("--late", `${2400 + index * 420}ms`);
  return spark;
}

/** What stands behind the podium. */
export function flagRaising(banner: string | undefined): HTMLElement {
  const flag = (): HTMLElement =>
    h(
      "div.flagpole",
      {},
      picture(60, 48, (pen) => drawCloth(pen, banner, drawFlag), 6),
    );
  return h("div.anthem", {}, ...range(12).map(firework), flag(), flag());
}
