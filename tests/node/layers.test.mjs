// In www, a folder imports only from those below it. Biome looks for circles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { test } from "node:test";
import { filesIn, root } from "../../scripts/lib/run.mjs";

const BASE = ["i18n", "platform", "engine"];
/** What each folder may import from, besides itself. `play` and `storage` run in Node, so they have no `ui` or `board`. */
const MAY_USE = {
  app: ["screens", "modes", "play", "storage", "ui", "board", ...BASE],
  screens: ["modes", "play", "storage", "ui", "board", ...BASE],
  modes: ["play", "storage", "ui", "board", ...BASE],
  play: ["storage", "platform", "engine"],
  storage: ["platform", "engine"],
  ui: ["board", ...BASE],
  board: ["platform", "engine"],
  i18n: ["engine"],
  platform: ["engine"],
  engine: [],
};

function mayImport(from, to) {
  const [[folder, screen], [otherFolder, otherScreen, inScreen]] = [from.split("/"), to.split("/")];
  if (folder !== otherFolder) return !!MAY_USE[folder]?.includes(otherFolder);
  // One screen reaches another only by a route.
  return folder !== "screens" || !inScreen || otherScreen === screen || otherScreen === "parts";
}

function faultsIn(file, source) {
  const targets = [...source.matchAll(/(?:from |import ?\(?)["`](\.[^"`]+)["`]/g)].map(([, path]) =>
    posix.join(file, "..", path),
  );
  return targets.filter((target) => !mayImport(file, target)).map((target) => `${file} imports ${target}`);
}

test("every import goes downwards", () => {
  const www = join(root, "www");
  const files = filesIn(www).filter((file) => file.endsWith(".ts") && !file.endsWith(".d.ts"));
  assert.ok(files.length > 100);
  const faults = files.flatMap((file) =>
    faultsIn(relative(www, file).replaceAll(sep, "/"), readFileSync(file, "utf8")),
  );
  assert.deepEqual(faults, []);
});

test("an import that goes upwards or sideways is found, however it is written", () => {
  const planted = [
    ["storage/games.ts", 'import type { Match } from "../play/match.js";'],
    ["play/turns.ts", 'await import("../ui/dom.js");'],
    ["board/art/pen.ts", 'import "../../i18n/words.js";'],
    ["screens/home/home.ts", 'export { shelf } from "../shelf/shelf.js";'],
    ["extras/new.ts", 'import { h } from "../ui/dom.js";'],
  ];
  for (const [file, source] of planted) assert.equal(faultsIn(file, source).length, 1, source);
});

test("no code asks which mode it is, so that a new mode changes only its descriptors", () => {
  const files = filesIn(join(root, "www")).filter((file) => file.endsWith(".ts"));
  assert.deepEqual(
    files.filter((file) => /\bmode [!=]== "|switch \([\w.]*\bmode\)/.test(readFileSync(file, "utf8"))),
    [],
  );
});
