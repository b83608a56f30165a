// A style sheet stays adopted once its screen has been shown. So a rule of one that loads on demand could change another screen,
// but only for a player who comes that way.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { test } from "node:test";
import { filesIn, root } from "../../scripts/lib/run.mjs";

/** Their classes are there for others to build on. */
const SHARED = ["game", "home", "parts"];

const sheets = filesIn(join(root, "www"))
  .filter((file) => file.endsWith(".css"))
  .map((file) => {
    const [folder, screen] = relative(join(root, "www"), file).split(sep);
    return {
      owner: folder === "screens" ? screen : folder,
      onDemand: folder === "screens" && !SHARED.includes(screen),
      css: readFileSync(file, "utf8"),
    };
  });

/** The classes that a rule reaches anywhere, since nothing else narrows it. */
function looseClasses(css) {
  const lists = css.replace(/\/\*.*?\*\//gs, "").match(/[^{};]+(?=\{)/g) ?? [];
  const selectors = lists.filter((list) => !list.includes("@")).flatMap((list) => list.split(/,(?![^(]*\))/));
  const open = selectors.filter((selector) => !/:has\(|\[data-/.test(selector));
  const classes = open.map((selector) => selector.replace(/:not\(.*?\)/g, "").match(/(?<=\.)[a-z][\w-]*/g) ?? []);
  return classes.filter(({ length }) => length === 1).flat();
}

test("no rule of a screen that loads on demand reaches a class that is styled elsewhere", () => {
  // To begin a selector with another screen's class is to mean that screen.
  const own = (css) => css.replace(/^ *\.[\w-]+ (?=\.)/gm, "");
  const usersOf = (name) => sheets.filter(({ css }) => new RegExp(`\\.${name}(?![\\w-])`).test(own(css)));
  const clashes = sheets
    .filter(({ onDemand }) => onDemand)
    .flatMap(({ owner, css }) =>
      looseClasses(css).flatMap((name) =>
        usersOf(name).flatMap((other) => (other.owner === owner ? [] : `.${name} of ${owner} reaches ${other.owner}`)),
      ),
    );
  assert.deepEqual(looseClasses(".a canvas, .b .c, .d:not(.e) {}"), ["a", "d"]);
  assert.deepEqual([...new Set(clashes)], []);
});
