// Where the two pictures of a choice go: as large as they can be, and clear of the pony that it is about.

import { type Box, clamp } from "../maths.js";

/** A card's picture is this much wider than high. The rest are in CSS pixels. */
const ASPECT = 5 / 3;
const LABEL = 30;
const GAP = 10;
const WIDEST = 430;
const LEAST_HEIGHT = 66;

const widthIn = ({ width, height }: Box): number => Math.min(WIDEST, width, (height - LABEL) * ASPECT);

function halves(box: Box, axis: "x" | "y"): Box[] {
  const extent = axis === "x" ? "width" : "height";
  const half = (box[extent] - GAP) / 2;
  return [0, 1].map((second) => ({ ...box, [axis]: box[axis] + second * (half + GAP), [extent]: half }));
}

/** Two boxes within `room`, as near to `subject` as they can be. */
export function cardsBeside(subject: Box, room: Box): Box[] {
  const [right, bottom] = [subject.x + subject.width, subject.y + subject.height];
  const under = { ...room, y: bottom, height: room.y + room.height - bottom };
  const over = { ...room, height: subject.y - room.y };
  const before = { ...room, width: subject.x - room.x };
  const after = { ...room, x: right, width: room.x + room.width - right };
  const plans = [
    halves(under, "x"),
    halves(under, "y"),
    [before, after],
    ...[over, before, after].flatMap((side) => [halves(side, "x"), halves(side, "y")]),
  ];
  const widths = plans.map((plan) => Math.min(...plan.map(widthIn)));
  const widest = Math.max(...widths);
  const width = Math.max(widest, LEAST_HEIGHT * ASPECT);
  const height = Math.max(LEAST_HEIGHT, widest / ASPECT + LABEL);
  const within = (start: number, size: number, from: number, span: number): number =>
    Math.max(from, Math.min(start, from + span - size));
  const middle = { x: subject.x + (subject.width - width) / 2, y: subject.y + (subject.height - height) / 2 };
  return plans[widths.indexOf(widest)].map((place) => ({
    x: within(within(middle.x, width, place.x, place.width), width, room.x, room.width),
    y: clamp(within(middle.y, height, place.y, place.height), room.y, room.y + room.height - height),
    width,
    height,
  }));
}
