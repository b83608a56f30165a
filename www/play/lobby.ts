import { completeSetup, type Mode, type Rider, type Setup } from "../engine/rules.js";
import { ridingName } from "../storage/children.js";
import type { Design } from "../storage/design.js";
import type { Library } from "../storage/library.js";
import type { Occasion } from "../storage/occasion.js";
import {
  designOf,
  FIRST_SEATING,
  occasionOf,
  peoplesPonies,
  type SeatedRider,
  type Seating,
  setupOf,
  withSetup,
} from "../storage/seating.js";
import type { Settings } from "../storage/settings.js";
import { same } from "../storage/text.js";
import { isLittle } from "./little-ones.js";

/** The latest removals of riders that can be undone. */
const MOST_REMOVED = 4;

/** The game that Play would start: the site's own until the player changes something, and else the stored seating. */
export class Lobby {
  #site: { setup: Setup; chosen: boolean } | null = null;

  constructor(readonly library: Library) {}

  /** A valid setup from the host's page, or `null` for none. */
  offer(setup: Setup | null): void {
    this.#site = setup && { setup, chosen: true };
  }

  get seating(): Seating {
    const { seating } = this.library.settings;
    if (this.#site?.chosen) return withSetup(seating, completeSetup(this.#site.setup));
    return { ...seating, riders: seating.riders.map((rider) => this.#named(rider)) };
  }

  get occasion(): Occasion | undefined {
    return occasionOf(this.seating);
  }

  get setup(): Setup {
    return this.#site?.chosen ? this.#site.setup : setupOf(this.seating);
  }

  /** The site's course, which stays on offer whatever else is chosen. */
  get siteDesign(): Design | null {
    return this.#site && designOf(withSetup(this.seating, completeSetup(this.#site.setup)));
  }

  /** For the home screen. Another game than the site's is for the player's own riders, if there are any. */
  pickMode(mode: Mode): void {
    if (mode === this.seating.mode) return;
    const { riders } = this.library.settings.seating;
    this.change(same(riders, FIRST_SEATING.riders) ? { mode } : { mode, riders });
  }

  /** A write that fails is the store's to report. */
  change(changes: Partial<Seating>, others: Partial<Pick<Settings, "removedRiders" | "countAlong">> = {}): void {
    const { removedRiders, countAlong } = { ...this.library.settings, ...others };
    const seating = { ...this.seating, ...changes };
    const isSeated = ({ name }: Rider): boolean => !name || seating.riders.some((rider) => rider.name === name);
    // The site's riders are about to take the place of the player's own, who can then be put back.
    const unseated = this.#site?.chosen ? this.library.settings.seating.riders.filter((rider) => !isSeated(rider)) : [];
    if (this.#site) this.#site.chosen = false;
    this.library.changeSettings({
      seating,
      countAlong: peoplesPonies(seating).filter((pony) => countAlong.includes(pony)),
      removedRiders: [...unseated, ...removedRiders].slice(0, MOST_REMOVED),
    });
  }

  /** To the game for little ones, in which every person counts along, or from it. */
  changeLevel(game: Partial<Seating>): void {
    const seating = { ...this.seating, ...game };
    this.change(game, { countAlong: isLittle(seating) ? peoplesPonies(seating) : [] });
  }

  /** A child may have been renamed or removed since they were seated. */
  #named(rider: SeatedRider): SeatedRider {
    if (!rider.child) return rider;
    const child = this.library.children.get(rider.child);
    return child && !child.removed ? { ...rider, name: ridingName(child) } : { pony: rider.pony };
  }
}
