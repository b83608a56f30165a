// Tells from the board's pixels which place is on show.

import { importSource } from "./source.mjs";

const { VENUES } = await importSource("venues", "board/venues/all");

/** The venue whose grass covers the most of the board, if that is a hundredth or more. @param {{ element: import("@playwright/test").Locator }} table */
export function venueShown({ element }) {
  const grasses = Object.entries(VENUES).map(([name, { land }]) => [name, Number.parseInt(land.grass.slice(1), 16)]);
  return element.locator(".frame > .board").evaluate((board, grasses) => {
    const side = 200;
    const copy = Object(new OffscreenCanvas(side, side).getContext("2d"));
    copy.imageSmoothingEnabled = false;
    copy.drawImage(board, 0, 0, side, side);
    const pixels = new DataView(copy.getImageData(0, 0, side, side).data.buffer);
    const colours = Array.from({ length: side * side }, (_, at) => pixels.getUint32(at * 4) >>> 8);
    const counts = grasses.map(([, grass]) => colours.filter((colour) => colour === grass).length);
    const most = Math.max(...counts);
    return most >= colours.length / 100 ? grasses[counts.indexOf(most)][0] : undefined;
  }, grasses);
}
