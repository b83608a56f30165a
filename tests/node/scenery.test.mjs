// The scenery answers every poke, keeps the lawn's middle clear, and paints no more than it is asked for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.mjs";

globalThis.Path2D = class {
  constructor(data) {
    this.data = data;
  }
};

const board = await importSource(
  "scenery",
  "board/art/pen",
  "board/layout/lawn",
  "board/maths",
  "board/paint/ground",
  "board/sprites/scenery",
  "board/venues/all",
  "board/view",
);
const { Pen, VENUES, View, answerOf, layLawn, overlaps, paintGround, paintProp, propAt } = board;

/** What `draw` fills and strokes, each with its transform and path. What has no size is left out. */
function marksOf(draw) {
  const marks = [];
  const rounded = (values) => values.map((value) => Math.round(value * 100) / 100 + 0);
  let [matrix, path] = [[], []];
  const mark = (colour) => (figure) => {
    if (matrix.slice(0, 4).some(Boolean) && (figure || path.length))
      marks.push(JSON.stringify([matrix, figure ?? path, calls[colour]]));
  };
  const calls = {
    getTransform: () => ({ a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 }),
    createLinearGradient: () => ({ addColorStop() {} }),
    setTransform: (...values) => (matrix = rounded(values)),
    beginPath: () => (path = []),
    ellipse: (...values) => values[2] > 0.01 && path.push(rounded(values)),
    fill: mark("fillStyle"),
    stroke: mark("strokeStyle"),
  };
  const trace = (...values) => path.push(rounded(values));
  draw(new Pen(new Proxy(calls, { get: (_, name) => calls[name] ?? trace })));
  return marks;
}

function stageOf(aspect) {
  const [width, height] = [560 * Math.max(1, aspect), 560 / Math.min(1, aspect)];
  return { x: -width / 2, y: -height * 0.38, width, height };
}

const box = { x: 0, y: 0, width: 1160, height: 620 };
const course = { finish: 30, hurdles: [3, 9, 15, 21, 27] };
const venues = Object.values(VENUES);
const courses = venues.map((venue) => new View({ course, venue, obstacleSpaces: 0 }, box, box, "whole").grounds);

function kindsIn({ scenery }) {
  const kinds = new Set();
  JSON.stringify(scenery, (_, value) => (value?.draw ? void kinds.add(value) : value));
  return [...kinds];
}

test("no two places share a shape of track, a surface, a standard, a tune or most of their scenery", () => {
  for (const part of ["shape", "surface", "paving", "standards", "tune", "tickled"])
    assert.equal(new Set(venues.map((venue) => venue[part])).size, venues.length, part);
  for (const [name, venue] of Object.entries(VENUES)) {
    const elsewhere = venues.filter((other) => other !== venue).flatMap(kindsIn);
    const own = kindsIn(venue).filter(({ draw }) => !elsewhere.some((other) => other.draw === draw));
    assert.ok(own.length >= 12, `${name} has ${own.length} things of its own`);
  }
});

test("what a poke on bare ground stirs up is seen, and then gone", () => {
  for (const { tickled } of venues.filter((venue) => venue.tickled)) {
    const counts = [0, 0.4, 1].map((t) => marksOf((pen) => tickled.draw(pen, t, "#fff")).length);
    assert.deepEqual(counts.map(Boolean), [false, true, false], tickled.draw.name);
  }
});

test("every kind of prop has a sound and a motion of its own, and ends as it began", () => {
  const kinds = new Set([
    ...layLawn(venues[0], stageOf(1), stageOf(1)).props.map(({ kind }) => kind),
    ...venues.flatMap(kindsIn),
  ]);
  assert.ok(kinds.size > 90);
  for (const kind of kinds)
    for (const variety of [0.1, 0.4, 0.9]) {
      const prop = { kind, variety, size: 1 };
      const { ms, cue } = answerOf(prop);
      assert.ok(cue && ms >= 500 && ms <= 2000, kind.draw.name);
      const [first, last] = [0, 1].map((t) => marksOf((pen) => paintProp(pen, prop, t)));
      assert.deepEqual(last, first, kind.draw.name);
      const [still, moved] = [0, 0.3].map((t) => marksOf((pen) => kind.draw(pen, variety, t)));
      assert.notDeepEqual(moved, still, kind.draw.name);
    }
});

test("at any shape, the lawn keeps its middle clear and has things to poke", () => {
  for (const venue of venues)
    for (let aspect = 0.45; aspect <= 2.4; aspect += 0.05) {
      const stage = stageOf(aspect);
      const { props } = layLawn(venue, stage, stage);
      const within = (from, share) =>
        props.filter(({ box }) =>
          overlaps(box, { x: stage.width * from, y: 60, width: stage.width * share, height: 2000 }),
        );
      assert.deepEqual(within(-0.29, 0.58), [], `at ${aspect}`);
      assert.ok(props.length > 3, `at ${aspect}`);
    }
});

test("a poke finds what is under it before what is merely near, and nothing on the track", () => {
  for (const grounds of courses) {
    for (const prop of grounds.props) {
      const place = { x: prop.x, y: prop.y - 2, width: 0, height: 0 };
      assert.ok(overlaps(propAt(grounds, place, 60).box, place));
    }
    for (const along of grounds.track.spaces)
      assert.equal(propAt(grounds, grounds.track.line.spot(along), 10), undefined);
  }
});

test("each hurdle has one or two knots of people to cheer it", () => {
  for (const grounds of courses)
    for (const along of grounds.track.hurdles) {
      const cues = board.spectatorsOf(grounds, grounds.track.line.spot(along)).map((prop) => answerOf(prop).cue);
      assert.match(cues.join(), /^cheer(,cheer)?$/);
    }
});

test("a small area of the ground takes a small share of the work", () => {
  for (const grounds of courses) {
    const work = (area) => marksOf((pen) => paintGround(pen, { ...grounds, track: undefined }, area)).length;
    assert.ok(work({ x: 300, y: 0, width: 300, height: 200 }) < work() / 6);
  }
});
