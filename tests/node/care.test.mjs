// The pony in its stall, on a clock that the test holds.

import assert from "node:assert/strict";
import test from "node:test";
import { importSource } from "../support/source.mjs";

const { arrange, Care, overlaps, TOOLS } = await importSource(
  "care",
  "board/maths",
  "screens/stable/arrange",
  "screens/stable/art/tools",
  "screens/stable/care/care",
);

const CRATE = { x: 0, y: 70 };
const FLANK = { x: -20, y: -48 };

function stall() {
  const [sounds, cares] = [[], []];
  const care = new Care({
    favourite: "melon",
    sound: (cue) => sounds.push(cue),
    onCare: (tool, taste) => cares.push(taste ?? tool),
  });
  const pony = {
    care,
    sounds,
    cares,
    now: 0,
    /** Gives every frame until it is still. */
    settle() {
      const frames = [];
      do {
        pony.now += 16;
        frames.push(care.sight(pony.now));
        assert.ok(frames.length < 2000, "it never rests");
      } while (frames.at(-1).moving);
      return frames;
    },
    use(tool) {
      care.use(tool, CRATE, pony.now);
      return pony.settle();
    },
    rub(tool, { x, y }) {
      care.take(tool, CRATE, pony.now);
      for (let step = 0; step < 20; step++) care.move({ x: x + (step % 2) * 8, y }, pony.now);
      return care.sight(pony.now);
    },
  };
  return pony;
}

test("each tool is answered with a face, a movement and a sound, and within 10 s all is still", () => {
  for (const tool of TOOLS)
    for (const asleep of [false, true]) {
      const pony = stall();
      if (asleep) pony.care.sleep(true, 0);
      const { pose: before } = pony.settle().at(-1);
      pony.sounds.length = 0;
      const frames = pony.use(tool);
      const kinds = (read) => new Set(frames.map(({ pose }) => JSON.stringify(read(pose)))).size;
      assert.ok(kinds(({ face }) => face) > 20 && kinds(({ head }) => head) > 20, tool);
      assert.ok(pony.sounds.length > 1, tool);
      assert.equal(pony.cares.length, 1, tool);
      assert.ok(frames.length * 16 < 10_000, `${tool} takes ${frames.length * 16} ms`);
      assert.deepEqual(frames.at(-1).pose, before, tool);
    }
});

test("a pony has a favourite food, and finds a lemon sour", () => {
  const pony = stall();
  for (const food of ["apple", "melon", "lemon"]) pony.use(food);
  assert.deepEqual(pony.cares, ["nice", "favourite", "sour"]);
});

test("food that is let go far from the pony is not eaten", () => {
  const pony = stall();
  pony.rub("apple", { x: -180, y: -20 });
  pony.care.letGo(pony.now);
  pony.settle();
  assert.deepEqual(pony.cares, []);
});

test("mud stays until it is brushed off where it lies, or washed away", () => {
  const pony = stall();
  const { mud } = pony.use("mud").at(-1);
  assert.deepEqual([...new Set(mud.map(({ part }) => part))], ["body", "head"]);
  assert.deepEqual(pony.use("hand").at(-1).mud, mud);
  const left = pony.rub("brush", FLANK).mud.length;
  assert.ok(left > 0 && left < mud.length);
  const washed = pony.use("sponge").at(-1);
  assert.deepEqual([washed.mud, washed.suds, washed.gleams], [[], [], true]);
});

test("a glance does not break off a wash", () => {
  const pony = stall();
  assert.ok(pony.rub("sponge", FLANK).suds.length);
  pony.care.letGo(pony.now);
  pony.care.glance(CRATE, pony.now);
  assert.deepEqual(pony.settle().at(-1).suds, []);
});

test("in a stall of any shape, each thing is large enough to tap and lies under no control", () => {
  const control = { x: 0, y: 0, width: 90, height: 60 };
  let seen = 0;
  for (let width = 240; width < 2000; width += 53)
    for (let height = 120; height < 1300; height += 47)
      for (const [thing, box] of arrange({ x: 0, y: 0, width, height }, false, [control]).things) {
        seen++;
        assert.ok(Math.min(box.width, box.height) > 43.9 && !overlaps(box, control), `${thing} in ${width}×${height}`);
      }
  assert.ok(seen > 10_000);
});
