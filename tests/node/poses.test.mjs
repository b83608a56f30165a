import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.mjs";

const cast = await importSource(
  "poses",
  "board/art/pony-rig",
  "board/art/acts/resting",
  "board/art/acts/tricks",
  "board/art/acts/riding",
);
const { STAND, MOODS, TRICKS, REFUSALS, canter, jump, fly, gathered } = cast;

const ACTS = [
  ...["GRAZE", "PAW", "PAT", "COMFORT", "WAIT", "SHRUG", "OOPS"].map((name) => cast[name]),
  ...TRICKS,
  ...REFUSALS,
];
const MOVES = [jump, fly, ...ACTS.map((act) => act.pose)];
const TIMES = Array.from({ length: 201 }, (_, step) => step / 200);

const numbersOf = (value) => (typeof value === "object" ? Object.values(value).flatMap(numbersOf) : [value]);

/** The most that any one number differs by. */
function gap(a, b) {
  const others = numbersOf(b);
  return Math.max(...numbersOf(a).map((value, index) => Math.abs(value - others[index])));
}

function assertAllDiffer(poses, least) {
  poses.forEach((pose, index) => {
    for (const other of poses.slice(0, index)) assert.ok(gap(pose, other) >= least, `number ${index} is a repeat`);
  });
}

test("every pose is whole and finite, even a little outside its time", () => {
  for (const [index, move] of [...MOVES, canter, gathered].entries()) {
    for (const t of [-0.1, ...TIMES, 1.1]) {
      const numbers = numbersOf(move(t));
      assert.equal(numbers.length, numbersOf(STAND).length);
      assert.ok(numbers.every(Number.isFinite), `move ${index} at ${t}`);
    }
  }
});

test("every act starts and ends standing, and moves in between", () => {
  for (const [index, move] of MOVES.entries()) {
    assert.ok(gap(move(0), STAND) < 1e-9 && gap(move(1), STAND) < 1e-9, `move ${index} ends elsewhere`);
    assert.ok(gap(move(0.5), STAND) > 0.5, `move ${index} stands still`);
  }
  assert.ok(gap(gathered(0), STAND) < 1e-9);
});

test("one stride of a canter runs into the next", () => {
  assert.ok(gap(canter(0.9999), canter(1)) < 0.1);
  assert.ok(gap(canter(0.3), canter(5.3)) < 1e-9);
});

test("no two moods have the same face, and no two tricks or refusals the same pose", () => {
  assertAllDiffer(
    Object.values(MOODS).map((mood) => mood.face),
    0.3,
  );
  assertAllDiffer(
    [...TRICKS, ...REFUSALS].map((act) => act.pose(0.5)),
    5,
  );
});
