// Over random courses and boxes, nothing on the board lies on anything else.

import assert from "node:assert/strict";
import { test } from "node:test";
import { randomDesign, seeded } from "../support/games.mjs";
import { importSource } from "../support/source.mjs";

const board = await importSource(
  "layout",
  "board/layout/track",
  "board/layout/scenery",
  "board/layout/footprint",
  "board/art/hurdle",
  "board/layout/line",
  "board/maths",
  "board/view",
  "board/venues/all",
);
const { View, VENUES, hurdleBoxes, hurdleFoot, trackBoxes, spaceCore, overlaps, distance, SLANT, SPACE_CORNER } = board;

const BOXES = [
  [1160, 620],
  [800, 930],
  [370, 630],
  [770, 270],
  [1900, 880],
  [400, 240],
  [744, 690],
];
const inPlan = ({ x, y }) => ({ x, y: y / SLANT });
const standardsOf = ({ x, y }) => [-1, 1].map((side) => ({ x: x + side * board.HALF_SPAN, y }));
const gap = (these, those) => Math.min(...these.flatMap((one) => those.map((other) => distance(one, other))));
const pairs = (items) => items.flatMap((one, index) => items.slice(index + 1).map((other) => [one, other]));
const inside = (box, bounds) =>
  box.x >= bounds.x &&
  box.y >= bounds.y &&
  box.x + box.width <= bounds.x + bounds.width &&
  box.y + box.height <= bounds.y + bounds.height;

/** Every venue, with rails and with obstacles. */
const layouts = Object.entries(VENUES).flatMap(([name, venue], place) =>
  [0, 2].flatMap((obstacleSpaces) => {
    const pick = seeded(7 + place);
    return Array.from({ length: 119 }, (_, trial) => {
      const { course } = randomDesign(pick, obstacleSpaces > 0);
      const [width, height] = BOXES[trial % BOXES.length];
      const box = { x: 0, y: 0, width, height };
      const about = JSON.stringify({ name, obstacleSpaces, course, width, height });
      return { view: new View({ course, venue, obstacleSpaces }, box, box, "auto"), about };
    });
  }),
);

function eachLayout(check) {
  const faults = [];
  for (const { view, about } of layouts) check(view, (holds, what) => holds || faults.push(`${what}: ${about}`));
  assert.deepEqual(faults.slice(0, 5), [], `${faults.length} faults`);
}

test("spaces keep clear of each other and of the crossing, and are large enough", () => {
  eachLayout(({ table, track, scale }, expect) => {
    const cores = track.spaces.map((_, space) => spaceCore(track, space).map(inPlan));
    expect(cores.length === track.course.finish + 1, "a space is missing");
    for (const [one, other] of pairs(cores))
      expect(distance(one[0], other[0]) > 220 || gap(one, other) >= 2 * SPACE_CORNER, "two spaces overlap");
    expect(
      cores.flat().every(({ x, y }) => inside({ x, y: y * SLANT, width: 0, height: 0 }, track.bounds)),
      "a space is out of view",
    );
    for (const crossing of track.crossings)
      expect(
        [...track.spaces, ...track.hurdles].every((along) => Math.abs(along - crossing) > 100),
        "something is on the crossing",
      );
    expect(track.crossings.length === (table.venue === VENUES.showground ? 2 : 0), "the crossings are wrong");
    expect(scale * board.SPACE_SIZE >= 36, "the spaces are too small");
  });
});

test("hurdles stand on no space and touch no other hurdle", () => {
  eachLayout(({ track }, expect) => {
    const parts = track.hurdles.map((_, hurdle) => hurdleBoxes(track, hurdle));
    for (const [these, those] of pairs(parts))
      expect(!these.some((one) => those.some((other) => overlaps(one, other))), "two hurdles overlap");
    expect(
      parts.flat().every((box) => inside(box, track.bounds)),
      "a hurdle is out of view",
    );
    if (track.obstacleSpaces) return;
    const cores = track.spaces.flatMap((_, space) => spaceCore(track, space).map(inPlan));
    for (const hurdle of track.hurdles.keys()) {
      expect(
        gap(standardsOf(hurdleFoot(track, hurdle)).map(inPlan), cores) > SPACE_CORNER,
        "a hurdle stands on a space",
      );
    }
  });
});

test("an obstacle lies on its own spaces, and the crossing never parts them", () => {
  eachLayout(({ track: { course, spaces, hurdles, obstacleSpaces, crossings } }, expect) => {
    expect(hurdles.length === course.hurdles.length, "a hurdle is missing");
    for (const [hurdle, at] of course.hurdles.entries()) {
      const [from, to] = [spaces[at], spaces[at + 1]];
      expect(from < hurdles[hurdle] && hurdles[hurdle] < to, "a hurdle is not between its spaces");
      if (obstacleSpaces)
        expect(to - from < 160 && !crossings.some((along) => from < along && along < to), "an obstacle is torn");
    }
  });
});

test("no group of scenery covers the track or another group, and each place has its landmarks", () => {
  eachLayout(({ table, track, world, grounds: { props } }, expect) => {
    const { scenery } = table.venue;
    const { atStart, landmarks } = scenery;
    const game = trackBoxes(track);
    const members = board
      .placeGroups(scenery, track, world)
      .flatMap((group) => group.map((prop) => ({ ...prop, group })));
    expect(members.length === props.length, "a prop is in no group");
    for (const [one, other] of pairs(members))
      if (one.group !== other.group && overlaps(one.box, other.box))
        expect(false, `${one.kind.draw.name} overlaps ${other.kind.draw.name}`);
    for (const { kind, box } of props)
      expect(!game.some((other) => overlaps(box, other)), `${kind.draw.name} is on the track`);
    for (const [[kind]] of atStart ? [atStart, landmarks[0].group, landmarks[1].group] : [landmarks[0].group])
      expect(
        props.some((prop) => prop.kind === kind),
        `there is no ${kind.draw.name}`,
      );
  });
});
