import assert from "node:assert/strict";
import { test } from "node:test";
import { randomDesign, seeded } from "../support/games.mjs";
import { importSource } from "../support/source.mjs";

const paper = await importSource(
  "paper",
  "screens/print/layout",
  "board/view",
  "board/venues/all",
  "board/layout/track",
);
const { PAGE, BOARD } = paper;

test("on any course, each pencil box is whole on the page and a counter fits on a space", () => {
  const pick = seeded(2);
  const size = { x: 0, y: 0, width: PAGE.width, height: BOARD.height };
  for (let trial = 0; trial < 200; trial++) {
    const { course } = randomDesign(pick, false);
    const view = new paper.View({ course, venue: paper.VENUES.showground, obstacleSpaces: 0 }, size, size, "whole");
    for (const hurdle of course.hurdles.keys()) {
      const { x, y, width, height } = paper.pencilBox(view, hurdle);
      assert.ok(x > 0 && x + width < PAGE.width && y + height <= BOARD.top + BOARD.height, JSON.stringify(course));
    }
    assert.ok(2 * paper.counterRadius(view) < paper.SPACE_SIZE * view.scale && paper.counterRadius(view) > 6);
  }
});
