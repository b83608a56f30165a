import { type Child, h, labelled } from "../../ui/dom.js";
import { PLUS } from "../../ui/more-icons.js";

const FIRST_ROWS = 8;
const MORE_ROWS = 24;

/** Builds only the rows of a list that have been asked for, so that a long shelf opens as quickly as a short one. */
export class Pager {
  readonly #shown = new Map<string, number>();

  constructor(
    readonly moreLabel: string,
    readonly onMore: () => void,
  ) {}

  list<T>(name: string, items: T[], row: (item: T) => HTMLElement): Child[] {
    const shown = this.#shown.get(name) ?? FIRST_ROWS;
    const more = (): void => {
      this.#shown.set(name, shown + MORE_ROWS);
      this.onMore();
    };
    return [
      h("ul.entries", {}, ...items.slice(0, shown).map((item) => row(item))),
      shown < items.length && h("div", {}, labelled(PLUS, this.moreLabel, more)),
    ];
  }
}
