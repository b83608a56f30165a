import { more } from "../../i18n/more.js";
import type { MoreWords, Words } from "../../i18n/words.js";
import { littleCourses } from "../../play/little-ones.js";
import type { Design } from "../../storage/design.js";

/** Our own courses: the finish, the hurdles, and the rails unless it is for Steeple Chase. */
const PRESETS: Record<keyof MoreWords["designer"]["presets"], [number, number[], number[]?]> = {
  doubles: [32, [3, 4, 11, 12, 19, 20, 27, 28], [1, 2, 2, 1, 1, 1, 2, 3]],
  puissance: [22, [3, 8, 13, 18], [2, 3, 4, 4]],
  marathon: [64, [4, 11, 17, 24, 30, 37, 43, 44, 52, 59], [1, 2, 3, 2, 4, 2, 1, 2, 3, 4]],
  national: [120, [9, 20, 31, 42, 53, 66, 77, 88, 99, 112]],
};

export function presets(words: Words): Design[] {
  const longer = Object.entries(PRESETS).map(([key, [finish, hurdles, rails]]) => ({
    course: { name: more(words).designer.presets[key as keyof typeof PRESETS], finish, hurdles },
    rails,
  }));
  return [...Object.values(littleCourses(words.littleCourses)), ...longer];
}

export function courseName(words: Words, { course }: Design): string {
  return course.name?.trim() || words.untitled;
}

/** Courses that came from files, or were put back, may share a name. Later ones are numbered. */
export function distinctNames(words: Words, designs: Design[]): string[] {
  const counts = new Map<string, number>();
  return designs.map((design) => {
    const name = courseName(words, design);
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}
