// What a prize-giving has for the Stable and the Tour. It is fetched once that is on show.

import { more } from "../../i18n/more.js";
import { isolated, teamName } from "../../modes/names.js";
import type { Current } from "../../play/match.js";
import { FINAL } from "../../play/tour.js";
import { adopt } from "../../ui/dom.js";
import anthemStyles from "./anthem.css";
import { ANTHEM, flagRaising } from "./anthem.js";
import presentStyles from "./presents.css";
import { addPresents } from "./presents.js";
import unwrappingStyles from "./unwrapping.css";
import type { PresentsNeed, WayOn } from "./unwrapping.js";

export type AftermathNeeds = PresentsNeed;

/** Adds to a podium that is in the document. Gives the tune that it calls for. */
export function addAftermath(
  uses: AftermathNeeds,
  podium: HTMLElement,
  { copy, setup }: Current,
  wayOn: WayOn,
): typeof ANTHEM | "prizes" {
  adopt(podium.getRootNode() as ShadowRoot, presentStyles + unwrappingStyles + anthemStyles);
  addPresents(uses, podium, copy.id, wayOn);
  if (copy.occasion?.event !== FINAL) return "prizes";
  const medals = more(uses.words).tour.champions(isolated(teamName(uses.words, setup.team)));
  podium.querySelector("h2")?.replaceChildren(medals);
  podium.querySelector(".billing > canvas")?.remove();
  // A medal is not a score to beat.
  podium.querySelector(".verdict")?.classList.add("unseen");
  podium.prepend(flagRaising(setup.team?.banner));
  return ANTHEM;
}
