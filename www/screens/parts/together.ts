// The way to playing from other devices, for the menus that offer it.

import { more } from "../../i18n/more.js";
import { labelled } from "../../ui/dom.js";
import type { Uses } from "../services.js";

export type TogetherButtonNeeds = Uses<"words" | "host" | "nav">;

export const TWO_TABLETS = "M2 6h7v12H2zM15 6h7v12h-7zM12 9v.1M12 12v.1M12 15v.1";

export const hasRelay = (host: HTMLElement): boolean => !!host.getAttribute("relay")?.trim();

/** With `fresh`, it starts the game that Play would. */
export function togetherButton({ words, nav }: TogetherButtonNeeds, fresh = false): HTMLButtonElement {
  return labelled(TWO_TABLETS, more(words).relay.title, () => nav.go({ to: "together", fresh }));
}
