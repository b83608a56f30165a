// One rider's or team's place on the scoreboard.

import { h, icon, typed } from "../../ui/dom.js";

/** Says whether that changed anything. Nothing is written twice. */
export function mark(element: Element, name: string, value: unknown): boolean {
  if (element.getAttribute(name) === String(value)) return false;
  element.setAttribute(name, String(value));
  return true;
}

/** Gives a picture its meaning in words, and says whether that is new. */
export function describe(element: Element, meaning = ""): boolean {
  mark(element, "role", "img");
  return mark(element, "title", meaning);
}

export function chip(picture: HTMLElement, label: string, computer?: unknown) {
  const name = typed(label);
  const parts = {
    track: h("span.track"),
    glass: h("span.glass"),
    figure: h("b.figure"),
    odds: h("small.odds"),
    thrown: h("span.thrown"),
  };
  const about = h("span.name", {}, !!computer && icon("robot"), name);
  const element = h("li.chip", {}, h("div", {}, picture, about, ...Object.values(parts)));
  return { element, name, ...parts };
}

export type Chip = ReturnType<typeof chip>;

/** `shares` has how far the first pony has come, and the second if there is one. */
export function fill({ track }: Chip, ...shares: number[]): void {
  shares.forEach((share, pony) => {
    const [name, percent] = [pony ? "second" : "done", Math.min(100, Math.round(share * 100))];
    if (mark(track, `data-${name}`, percent)) track.style.setProperty(`--${name}`, `${percent}%`);
  });
}
