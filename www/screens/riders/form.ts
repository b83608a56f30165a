import type { Words } from "../../i18n/words.js";
import type { Child } from "../../storage/children.js";
import type { Seating } from "../../storage/seating.js";
import type { Services } from "../services.js";

/** What each part of the Riders sheet is given. */
export interface Form {
  words: Words;
  /** As it was when the part was built. */
  seating: Seating;
  countAlong: number[];
  /** Those of the Stable. */
  children: Child[];
  sound: Services["sound"];
  /** Offers seats to other devices. Only a site with a relay has it. */
  invite?(): void;
  /** Does this, unless another tab has made the sheet out of date, and builds the sheet again. */
  act(change: () => void): void;
  /** Changes the seating as it is by now, and builds the sheet again. */
  edit(changes: (seating: Seating) => Partial<Seating>, countAlong?: number[]): void;
  /** The same, for typing: the box that is being typed in is left alone. */
  type(changes: (seating: Seating) => Partial<Seating>): void;
}
