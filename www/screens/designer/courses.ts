// The shelf of courses: ours, the player's, and those that can be had back.

import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import type { ShelvedCourse } from "../../storage/courses.js";
import { coursesOf } from "../../storage/courses.js";
import { type CourseKind, classicDesign, type Design, kindOf, PLAIN_MODES } from "../../storage/design.js";
import { same } from "../../storage/text.js";
import { button, type Child, h, labelled, round, typed } from "../../ui/dom.js";
import { refill, section } from "../../ui/forms.js";
import { PLUS } from "../../ui/more-icons.js";
import { coursePicture } from "../parts/course.js";
import { courseName, distinctNames, presets } from "../parts/presets.js";
import type { Uses } from "../services.js";
import type { Sheet } from "../view.js";
import styles from "./courses.css";
import type { Drafting } from "./drafting.js";
import { named } from "./edits.js";

type Needs = Uses<"words" | "nav" | "library">;

function pasteForm({ words, nav }: Needs): HTMLElement {
  const open = (): unknown => nav.go({ to: "link", link: box.value });
  const onkeydown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    open();
  };
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const box = h("input", { type: "text", inputmode: "url", ...plain, onkeydown });
  return h(
    "div.paste",
    {},
    h("label.stack", {}, h("b", {}, more(words).designer.paste), box),
    labelled("right", more(words).designer.open, open),
  );
}

function ourCourses(words: Words): Design[] {
  return (Object.keys(PLAIN_MODES) as CourseKind[]).flatMap((kind) => [
    ...presets(words).filter((design) => kindOf(design) === kind),
    named(classicDesign(kind), words.modes[PLAIN_MODES[kind]]),
  ]);
}

export function coursesSheet(uses: Needs, draft: Drafting): Sheet {
  const { words, nav } = uses;
  const courses = coursesOf(uses.library);
  const labels = more(words).designer;
  // A picture is drawn when it comes into view, since a shelf may be long.
  const waiting = new WeakMap<Element, Design>();
  const sight = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const design = waiting.get(target);
      if (isIntersecting && design && waiting.delete(target)) target.append(coursePicture(design, 210, 130));
    }
  });
  const thenRefresh = (change: () => unknown) => (): void => {
    change();
    nav.refresh();
  };
  const card = (design: Design, name: string, source?: string, extra?: HTMLElement): HTMLElement => {
    const { finish, hurdles } = design.course;
    const frame = h("span.thumb");
    waiting.set(frame, design);
    sight.observe(frame);
    const facts = h("small", {}, more(words).facts([labels.spaces(finish), labels.hurdles(hurdles.length)]));
    const open = thenRefresh(() => {
      nav.closeSheet();
      draft.open(design, source);
    });
    return h("li", {}, button("course", {}, open, frame, typed(name), facts), extra);
  };
  const namesOf = (list: ShelvedCourse[]): string[] =>
    distinctNames(
      words,
      list.map(({ design }) => design),
    );
  const cards = (list: ShelvedCourse[]): HTMLElement => {
    const items = namesOf(list).map((name, index) => {
      const { id, design, kept } = list[index];
      return card(
        design,
        name,
        kept ? id : undefined,
        round(
          "close",
          labels.discard(name),
          thenRefresh(() => courses.remove(id)),
        ),
      );
    });
    return h("ul.courses", {}, ...items);
  };
  const putBack = (list: ShelvedCourse[]): HTMLElement[] =>
    namesOf(list).map((name, index) =>
      labelled(
        "undo",
        more(words).putBack(name),
        thenRefresh(() => courses.putBack(list[index].id)),
      ),
    );
  const keepCopy = thenRefresh(() => draft.keep((design) => courseName(words, design), true));

  const own = h("div.stack.roomy");
  let shown: unknown;
  function fill(): void {
    const [shelved, removed] = [courses.shelved(), courses.removed()];
    if (same([shelved, removed], shown)) return;
    shown = [shelved, removed];
    const [kept, unkept] = [shelved.filter((course) => course.kept), shelved.filter((course) => !course.kept)];
    const copy: Child = draft.source && h("div", {}, labelled(PLUS, labels.keepCopy, keepCopy));
    refill(
      own,
      section(labels.yours, kept.length ? cards(kept) : h("p", {}, labels.none), copy),
      unkept.length > 0 && section(labels.notKept, cards(unkept.reverse())),
      removed.length > 0 && section(labels.removed, h("div.row.start", {}, ...putBack(removed))),
    );
  }
  fill();
  const ours = h("ul.courses", {}, ...ourCourses(words).map((design) => card(design, courseName(words, design))));
  return {
    title: labels.shelf,
    styles: [styles],
    content: [h("div.stack.wide", {}, section(labels.ours, ours), own, pasteForm(uses))],
    onRefresh: fill,
    onLeave: () => sight.disconnect(),
  };
}
