// The game for the youngest: a short course of each kind, low rails, and counting along.

import type { CourseKind, Design } from "../storage/design.js";
import type { Seating } from "../storage/seating.js";
import { same } from "../storage/text.js";

type Courses = Record<CourseKind, Design>;
type Names = Record<CourseKind, string>;

const LOW = 1;

export function littleCourses(names: Names): Courses {
  return {
    derby: { course: { name: names.derby, finish: 26, hurdles: [3, 9, 15, 21] }, rails: [1, 2, 1, 2] },
    steeple: { course: { name: names.steeple, finish: 36, hurdles: [8, 18, 29] } },
  };
}

export const littleGame = (names: Names): Partial<Seating> => ({
  ...littleCourses(names),
  level: LOW,
});

export const PRINTED_GAME: Partial<Seating> = { derby: null, steeple: null, level: 0 };

/** A course's name is no part of it, since that is in the language of the day. */
export function isLittle(seating: Seating): boolean {
  const shape = (design: Design | null): unknown => [design?.course.finish, design?.course.hurdles];
  const little = Object.entries(littleCourses({ derby: "", steeple: "" }));
  return seating.level === LOW && little.every(([kind, each]) => same(shape(each), shape(seating[kind as CourseKind])));
}
