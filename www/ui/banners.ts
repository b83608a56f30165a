import { drawBanner } from "../board/art/banner.js";
import type { Pen } from "../board/art/pen.js";
import { picture, redraw } from "./pictures.js";

let flags: typeof import("./flags.js") | undefined;

export function bannerPicture(name?: string): HTMLCanvasElement {
  const draw = (pen: Pen): void => pen.at({ x: 2, y: -3 }, () => drawBanner(pen, name, flags?.drawFlag));
  const canvas = picture(72, 64, draw);
  const isCountry = name?.length === 2;
  if (isCountry && !flags)
    import("./flags.js").then(
      (fetched) => {
        flags = fetched;
        redraw(canvas, 72, draw);
      },
      // The game goes on under the horseshoe.
      () => {},
    );
  return canvas;
}
