// The courses as maps, a few at a time.

import { more } from "../../i18n/more.js";
import { classicDesign, type Design, kindFor, kindOf } from "../../storage/design.js";
import { designOf } from "../../storage/seating.js";
import { type Child, labelled } from "../../ui/dom.js";
import { oneOf } from "../../ui/forms.js";
import { distinctNames, presets } from "../parts/presets.js";
import type { Form } from "./form.js";
import { courseMap } from "./map.js";

const AT_ONCE = 6;

/** `others` gives the courses that are on offer besides ours. */
export function coursePage(others: () => (Design | null)[]): (form: Form) => Child[] {
  /** Where the maps on show begin, once the player has asked for more. Until then, the chosen one is among them. */
  let turnedTo: number | undefined;

  return ({ words, seating, act, edit }) => {
    const labels = more(words).riders;
    const kind = kindFor(seating.mode);
    const current = designOf(seating);
    const fitting = [...presets(words), ...others(), current]
      .filter((design) => !!design)
      .filter((design) => kindOf(design) === kind);
    const designs = new Map(fitting.map((design) => [JSON.stringify(design), design]));
    const names = [labels.classic, ...distinctNames(words, [...designs.values()])];
    const values = ["null", ...designs.keys()];
    const chosen = values.indexOf(JSON.stringify(current));
    const wanted = turnedTo ?? chosen - (chosen % AT_ONCE);
    const first = wanted < values.length ? wanted : 0;
    const options = values.slice(first, first + AT_ONCE).map((value, index) => ({
      value,
      label: names[first + index],
      picture: courseMap(designs.get(value) ?? classicDesign(kind)),
      captioned: true,
    }));
    const pick = (value: string): void => edit(() => ({ [kind]: designs.get(value) ?? null, level: 0 }));
    const turn = (): void =>
      act(() => {
        turnedTo = first + AT_ONCE;
      });
    return [
      values.length > AT_ONCE && labelled("right", labels.moreCourses, turn),
      oneOf(labels.course, options, values[chosen], pick),
    ];
  };
}
