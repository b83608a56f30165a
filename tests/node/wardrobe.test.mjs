import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.mjs";

const modules = ["board/art/wardrobe", "board/art/look", "board/maths"];
const { WARDROBE, LOOKS, lookFrom, styleOfBox, surpriseStyle, scatter } = await importSource("wardrobe", ...modules);

/** A look without the slots in which nothing is worn. */
function plain({ worn, wings, ...look }) {
  const filled = Object.entries(worn).filter(([, thing]) => Object.keys(thing).length);
  return { ...look, wings: wings || 0, worn: Object.fromEntries(filled) };
}

test("a box pony's style gives its look, on any base", () => {
  const dressed = lookFrom({ hat: "crown", extra: "wings", maneColour: "rainbow", coat: "white" }, LOOKS[1]);
  for (const [pony, look] of LOOKS.entries())
    for (const base of [...LOOKS, dressed]) assert.deepEqual(plain(lookFrom(styleOfBox(pony), base)), plain(look));
});

test("each name in a slot makes another look, which is plain data, and leaves the base as it was", () => {
  const before = JSON.stringify(LOOKS);
  for (const [slot, names] of Object.entries(WARDROBE)) {
    const looks = names.map((name) => lookFrom({ [slot]: name }, LOOKS[0]));
    assert.equal(new Set(looks.map((look) => JSON.stringify(look))).size, names.length, slot);
    assert.deepEqual(JSON.parse(JSON.stringify(looks)), looks);
  }
  assert.equal(JSON.stringify(LOOKS), before);
});

test("what is not in the wardrobe is left as the base has it", () => {
  for (const name of ["constructor", "__proto__", "toString", "", "tartan", 7, null, ["bay"]]) {
    const style = JSON.parse('{ "__proto__": "bay", "constructor": "bay", "saddle": "bay" }');
    for (const slot in WARDROBE) style[slot] = name;
    assert.deepEqual(plain(lookFrom(style, LOOKS[1])), plain(LOOKS[1]), `${name}`);
  }
});

test("a surprise fills every slot from the wardrobe, with no gift", () => {
  const random = scatter(1);
  for (let round = 0; round < 200; round++) {
    const style = surpriseStyle(random);
    for (const [slot, names] of Object.entries(WARDROBE)) assert.ok(names.includes(style[slot]), slot);
    for (const slot of ["blanket", "ribbon", "hat", "boots", "extra"]) assert.equal(style[slot], "none");
  }
});
