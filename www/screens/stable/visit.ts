// One child's time in their stall: what is stored of them, and what lasts only until they leave.

import type { Look } from "../../board/art/look.js";
import { lookFrom } from "../../board/art/wardrobe.js";
import { cycle, total } from "../../board/maths.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { VENUE_NAMES, type VenueName } from "../../platform/venue-names.js";
import type { Child, ChildEntry, Claim } from "../../storage/children.js";
import {
  allRides,
  type Earnings,
  earningsOf,
  type Ride,
  riderKey,
  ridesOf,
  unclaimedOf,
} from "../../storage/earnings.js";
import { type Changes, changeChild } from "../../storage/stable.js";
import type { Uses } from "../services.js";
import type { Food } from "./art/tools.js";

export type Needs = Uses<"words" | "nav" | "library" | "lobby" | "preferences" | "play" | "sound" | "say" | "attempt">;

export type Page = "care" | "pony" | "rider" | "wall";

const FAVOURITES: Food[] = ["apple", "carrot", "strawberry", "melon"];

export const lookOfChild = ({ style }: Pick<ChildEntry, "style">): Look => lookFrom(style);

export const ponyNameOf = (words: Words, { ponyName }: ChildEntry): string =>
  ponyName.trim() || more(words).stable.myPony;

export class Visit {
  page: Page = "care";
  /** The one that is open in the wardrobe. */
  drawer = "";
  night = false;
  /** How often the night has been ended at the window. */
  mornings = 0;
  /** Whether the pony's favourite has been found. */
  tasted = false;
  /** A number of the pony's own, for its voice and its taste. */
  readonly nature: number;
  readonly favourite: Food;
  look!: Look;
  /** Of each rosette, the oldest first. */
  places!: number[];
  /** Where the child has ridden. */
  venues!: VenueName[];
  earnings!: Earnings;
  /** For each rider whose rosettes the child has claimed, the last of them. */
  claimed!: Map<Claim["rider"], Ride>;
  unclaimed!: ReturnType<typeof unclaimedOf>;

  constructor(
    readonly uses: Needs,
    public child: Child,
  ) {
    this.nature = total([...child.id].map((letter) => letter.charCodeAt(0)));
    this.favourite = cycle(FAVOURITES, this.nature);
    this.read();
  }

  get ponyName(): string {
    return ponyNameOf(this.uses.words, this.child);
  }

  /** Reads afresh all that is stored, and says whether the child is still in the stable. */
  read(): boolean {
    const { library } = this.uses;
    const { id } = this.child;
    const [entry, everyones] = [library.children.get(id), allRides(library)];
    const rides = ridesOf(library, id, everyones);
    if (entry) this.child = { ...entry, id };
    this.look = lookOfChild(this.child);
    this.places = rides.map(({ place }) => place);
    this.venues = VENUE_NAMES.filter((name) => rides.some(({ venue }) => venue === name));
    this.earnings = earningsOf(rides);
    const claimed = everyones.filter(({ child, by }) => child === id && by === "claim");
    this.claimed = new Map(claimed.map((ride) => [riderKey(ride.name) || ride.pony, ride]));
    this.unclaimed = unclaimedOf(library, everyones);
    return !!entry && !entry.removed;
  }

  /** A write that fails is the store's to report, and is kept in memory. */
  change(changes: Changes): void {
    changeChild(this.uses.library, this.child.id, changes);
    this.uses.nav.refresh();
  }
}
