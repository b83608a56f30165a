// The brush, the sponge, a hand and the food. Each is dragged to the pony, or tapped to go there by itself.

import { HEART, RED } from "../../board/art/palette.js";
import { watchDrags } from "../../board/drags.js";
import { more } from "../../i18n/more.js";
import { button, h } from "../../ui/dom.js";
import { pointingHand } from "../../ui/hand.js";
import { toy } from "../../ui/toy.js";
import { drawTool, isFood, TOOLS, type Tool } from "./art/tools.js";
import type { StallPony } from "./pony.js";
import type { Visit } from "./visit.js";

export function tray(visit: Visit, pony: StallPony): { element: HTMLElement; refresh(): void } {
  const { stable } = more(visit.uses.words);
  // For a child who has yet to ride, and so may be new to all this.
  const hint = visit.places.length ? undefined : pointingHand();

  const tools = TOOLS.map((tool) => {
    const { canvas, paint } = toy(68, (pen) => {
      drawTool(pen, tool, visit.look.rider.skin);
      if (visit.tasted && tool === visit.favourite) pen.at({ x: -21, y: -21 }, () => pen.shape(HEART, RED), 1.1);
    });
    const use = (): void => {
      visit.uses.sound("pop");
      pony.use(tool, element);
    };
    const label = stable.tools[tool];
    const element = button(
      "care-tool",
      { "data-tool": tool, "aria-label": label, title: label },
      use,
      canvas,
      tool === "sponge" && hint,
    );
    watchDrags(element, (down) => pony.drag(tool, down));
    return { tool, element, paint };
  });

  pony.onHold = (held?: Tool): void => {
    if (held) hint?.remove();
    for (const { tool, element } of tools) element.classList.toggle("out", tool === held);
  };

  const crate = (food: boolean): HTMLElement =>
    h("div.crate", {}, ...tools.filter(({ tool }) => isFood(tool) === food).map(({ element }) => element));
  return {
    element: h("div.crates", { role: "group", "aria-label": stable.pages.care }, crate(false), crate(true)),
    refresh() {
      for (const { paint } of tools) paint();
    },
  };
}
