// A first game teaches itself: a hand points at Roll, and reading aloud is offered.

import { Speech } from "../../platform/speech.js";
import { labelled } from "../../ui/dom.js";
import { pointingHand } from "../../ui/hand.js";
import type { Uses } from "../services.js";

export type CoachNeeds = Uses<"words" | "library" | "preferences" | "say">;

/** Its name among the first-time hints. */
const HINT = "roll";

export class Coach {
  readonly hand = pointingHand();
  readonly offer: HTMLButtonElement;

  /** `line` gives what the voice begins with. */
  constructor(
    readonly uses: CoachNeeds,
    line: () => string,
  ) {
    const accept = (): void => {
      uses.preferences.change({ readAloud: true });
      uses.say(line());
    };
    this.offer = labelled("speak", uses.words.game.readToMe, accept, "offer");
  }

  update(mayRoll: boolean): void {
    const { preferences } = this.uses;
    const { hints, readAloud } = preferences.settings;
    const teaching = mayRoll && !hints.includes(HINT);
    this.hand.hidden = !teaching;
    this.offer.hidden = !teaching || readAloud || !Speech.available || preferences.isFixed("muted");
  }

  /** A person has moved a pony. */
  learnt(): void {
    const { library } = this.uses;
    const { hints } = library.settings;
    if (!hints.includes(HINT)) library.changeSettings({ hints: [...hints, HINT] });
  }
}
