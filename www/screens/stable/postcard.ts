// A picture of the pony and its rosettes, to keep or to send.

import { MOODS } from "../../board/art/acts/resting.js";
import { FONT } from "../../board/art/effects.js";
import { drawGift } from "../../board/art/gifts/index.js";
import { CREAM, INK, WHITE, WOOD } from "../../board/art/palette.js";
import type { Pen } from "../../board/art/pen.js";
import { drawPony } from "../../board/art/pony.js";
import type { Point } from "../../board/maths.js";
import { more } from "../../i18n/more.js";
import { canSharePictures, saveFile, shareFile } from "../../platform/download.js";
import { h, labelled } from "../../ui/dom.js";
import { DOWN, SHARE } from "../../ui/more-icons.js";
import { redraw } from "../../ui/pictures.js";
import type { Sheet } from "../view.js";
import { drawBarn, drawGarland } from "./art/barn.js";
import { drawRosettes } from "./art/rosettes.js";
import { isStallGift } from "./things.js";
import type { Visit } from "./visit.js";

/** In the pony's units. The picture prints at 6 by 4 inches. */
const [WIDTH, HEIGHT, BORDER] = [450, 300, 10];
const PIXELS = 1800;
const HOOVES = { x: -102, y: 108 };

function write(pen: Pen, text: string, { x, y }: Point, size: number, room: number): void {
  const { context } = pen;
  Object.assign(context, {
    font: `800 ${size}px ${FONT}`,
    fillStyle: INK,
    textAlign: "center",
    textBaseline: "middle",
  });
  context.font = `800 ${size * Math.min(1, room / context.measureText(text).width)}px ${FONT}`;
  context.fillText(text, x, y);
}

function drawPostcard(pen: Pen, visit: Visit): void {
  const { look, places, child, earnings } = visit;
  const [left, top] = [BORDER - WIDTH / 2, BORDER - HEIGHT / 2];
  const frame = (path: CanvasPath): void => path.roundRect(left, top, -2 * left, -2 * top, 10);
  pen.spot(0, 0, WIDTH, WIDTH, WHITE);
  pen.within(frame, () => {
    pen.at(HOOVES, () =>
      drawBarn(pen, { x: left - HOOVES.x, y: top - HOOVES.y, width: WIDTH, height: HEIGHT }, look.tack.colour),
    );
    pen.transformed([0.7, 0, 0, 0.7, -108, -120], () => drawGarland(pen, 0));
  });
  pen.line(frame);
  pen.at(HOOVES, () => pen.spot(-4, 0, 74, 10, "#7a4a1430"));
  pen.at(HOOVES, () => drawPony(pen, look, { ...MOODS.eager, cheer: 1 }), 1.12);

  pen.box(14, -128, 188, 54, 14, CREAM);
  const named = child.name.trim();
  write(pen, visit.ponyName, { x: 108, y: named ? -109 : -100 }, 27, 170);
  if (named) write(pen, named, { x: 108, y: -87 }, 14, 170);
  pen.box(14, -66, 188, 134, 10, WOOD);
  pen.box(20, -60, 176, 122, 6, CREAM);
  drawRosettes(pen, places, { x: 24, y: -56, width: 168, height: 114 }, places.length ? 1 : 3);
  const toys = earnings.earned.filter((gift) => isStallGift(gift) && gift !== "bunting").slice(-4);
  for (const [index, gift] of toys.entries())
    pen.transformed([0.44, 0, 0, 0.44, 36 + index * 48, 96], () => drawGift(pen, gift));
  write(pen, "Derby Days", { x: 168, y: 129 }, 12, 90);
}

export function postcardSheet(visit: Visit): Sheet {
  const { uses } = visit;
  const { stable } = more(uses.words);
  const canvas = h("canvas", {
    width: PIXELS,
    height: (PIXELS * HEIGHT) / WIDTH,
    role: "img",
    oncontextrestored: paint,
  });
  /** Made ahead, since a share sheet opens only straight from a tap. */
  let picture: Promise<Blob | null>;

  function paint(): void {
    canvas.setAttribute("aria-label", stable.postcardOf(visit.ponyName, visit.places.length));
    redraw(canvas, WIDTH, (pen) => drawPostcard(pen, visit));
    picture = new Promise((resolve) => canvas.toBlob(resolve));
  }
  paint();
  // A name may need a cut of the typeface that nothing has shown yet.
  const text = visit.ponyName + visit.child.name;
  if (!document.fonts.check(`800 9px ${FONT}`, text))
    document.fonts.load(`800 9px ${FONT}`, text).then(paint, () => {});

  const handOver = (give: typeof saveFile) => (): unknown =>
    uses.attempt(async () => give("postcard", Date.now(), await picture));
  return {
    title: stable.postcard,
    content: [h("div.preview.postcard", {}, canvas)],
    footer: [
      labelled(DOWN, stable.save, handOver(saveFile), "big"),
      canSharePictures() && labelled(SHARE, stable.share, handOver(shareFile), "gold"),
    ],
    onRefresh: paint,
  };
}
