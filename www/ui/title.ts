import { svg } from "./dom.js";

/** "Derby Days", each letter as one line of the pen, with its colour. */
const LETTERS = [
  ["M12 12V58C58 60 58 10 12 12", "#dc3f35"],
  ["M64 45L86 41C82 22 59 28 62 46C65 60 78 61 86 55", "#f58c2c"],
  ["M104 32V58M104 44Q108 31 121 32", "#ffc93c"],
  ["M138 9V58M138 42C148 22 170 34 164 50C160 61 144 61 138 52", "#3fa65a"],
  ["M180 32L192 55M205 32L190 66Q186 75 178 74", "#2f74d0"],
  ["M244 12V58C290 60 290 10 244 12", "#8547c2"],
  ["M320 32V58M320 40C310 24 290 34 295 50C299 62 314 60 320 50", "#dc3f35"],
  ["M337 32L349 55M362 32L347 66Q343 75 335 74", "#f58c2c"],
  ["M397 34C382 26 372 40 387 44C404 49 394 64 377 56", "#3fa65a"],
];

export function title(): SVGElement {
  const layer = (width: number, colour?: string): SVGElement[] =>
    LETTERS.map(([d, own]) => svg("path", { d, stroke: colour ?? own, "stroke-width": width }));
  return svg(
    "svg",
    { viewBox: "-4 -7 416 97", role: "img", "aria-label": "Derby Days" },
    ...layer(27, "#fffdf6"),
    ...layer(17, "#4b3226"),
    ...layer(11.5),
  );
}
