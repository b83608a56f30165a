// What each child has earned. It is worked out from the kept results, so nothing can be counted twice, however games arrive.

import type { Mode } from "../engine/rules.js";
import type { VenueName } from "../platform/venue-names.js";
import type { Child, Claim } from "./children.js";
import type { Deed } from "./deeds.js";
import type { ShelvedGame } from "./game-entry.js";
import { GIFT_NAMES, GIFTS, type GiftName, type Need } from "./gifts.js";
import type { Library } from "./library.js";
import { earns } from "./results.js";

/** One person's part in one finished game. Each is a rosette. */
export interface Ride {
  game: string;
  date: number;
  mode: Mode;
  seat: number;
  place: number;
  /** Whether it was a first place among rivals. */
  won: boolean;
  /** Whether another person rode too. */
  together: boolean;
  deeds: Deed[];
  venue?: VenueName;
  event?: string;
  /** Who rode, as the game has it. The name may be empty. */
  name: string;
  pony: number;
  /** Whose it is, and why. Without them it can be claimed. */
  child?: string;
  by?: "seat" | "claim" | "name";
}

export const riderKey = (name: string): string => name.normalize().trim().toLowerCase();

const keyOf = ({ name, pony }: Ride): Claim["rider"] => riderKey(name) || pony;

function ridesIn(game: ShelvedGame): Ride[] {
  if (!earns(game)) return [];
  const { id, date, occasion, result } = game;
  const { mode, riders, places, team, deeds } = result;
  const people = team?.people?.map((name, person) => ({ name, seat: 0, pony: person, bot: undefined }));
  const entrants = people ?? riders.map(({ name = "", pony, bot }, seat) => ({ name, seat, pony: pony ?? seat, bot }));
  const together = entrants.filter(({ bot }) => !bot).length > 1;
  return entrants.flatMap(({ name, seat, pony, bot }, index) => {
    const { child, style } = occasion?.entrants?.[index] ?? {};
    // One who brought a style of their own rode from another house, and has their rosette there.
    if ((bot || style) && !child) return [];
    const place = places[seat];
    const facts = { mode, seat, place, won: place === 1 && !team, together, deeds: deeds?.[seat] ?? [] };
    return { game: id, date, ...facts, venue: occasion?.venue, event: occasion?.event, name, pony, child };
  });
}

/** `children` are in the order in which they joined. Of two claims the first counts, in whichever tab it was made. */
function ownerOf(ride: Ride, children: Child[]): Pick<Ride, "child" | "by"> {
  if (children.some(({ id }) => id === ride.child)) return { child: ride.child, by: "seat" };
  const key = keyOf(ride);
  const [first] = children
    .flatMap(({ id, claims }) => claims.map((claim) => ({ ...claim, id })))
    .filter(({ rider, until }) => rider === key && until >= ride.date)
    .sort((one, other) => one.until - other.until);
  if (first) return { child: first.id, by: "claim" };
  const namesake = children.find(({ name, removed }) => !removed && riderKey(name) === key);
  return { child: namesake?.id, by: namesake && "name" };
}

/** Everyone's, the oldest first. */
export function allRides({ games, children }: Library): Ride[] {
  const everyone = children.all().sort((one, other) => one.date - other.date);
  return games
    .all()
    .reverse()
    .flatMap(ridesIn)
    .map((ride) => ({ ...ride, ...ownerOf(ride, everyone) }));
}

/** A child's rosettes, the oldest first. Two seats of one game give only the better. */
export function ridesOf(library: Library, id: string, rides = allRides(library)): Ride[] {
  const byGame = new Map<string, Ride>();
  for (const ride of rides)
    if (ride.child === id && ride.place < (byGame.get(ride.game)?.place ?? Infinity)) byGame.set(ride.game, ride);
  return [...byGame.values()];
}

/** The rosettes that are nobody's, by who rode. */
export function unclaimedOf(library: Library, rides = allRides(library)): { rider: Claim["rider"]; rides: Ride[] }[] {
  const free = rides.filter(({ child }) => !child);
  return [...new Set(free.map(keyOf))].map((rider) => ({ rider, rides: free.filter((ride) => keyOf(ride) === rider) }));
}

function timesDone({ deed, venue }: Need, rides: Ride[]): number {
  const there = rides.filter((ride) => ride.venue === venue);
  switch (deed) {
    case "ride":
      return rides.length;
    case "win":
      return rides.filter(({ won }) => won).length;
    case "together":
      return rides.filter(({ together }) => together).length;
    case "visit":
      return there.length;
    case "events":
      return new Set(there.flatMap(({ event }) => event ?? [])).size;
    default:
      return rides.filter(({ deeds }) => deeds.includes(deed)).length;
  }
}

/** A gift that is still to come, and how many of its need's `times` are `done`. */
export interface Wish {
  gift: GiftName;
  need: Need;
  done: number;
}

export interface Earnings {
  earned: GiftName[];
  toCome: Wish[];
  /** While there is one, it needs only riding, so that no child waits on luck. */
  next?: Wish;
}

export function earningsOf(rides: Ride[]): Earnings {
  const all = GIFT_NAMES.map((gift): Wish => ({ gift, need: GIFTS[gift], done: timesDone(GIFTS[gift], rides) }));
  const toCome = all.filter(({ need, done }) => done < need.times);
  const earned = all.filter((wish) => !toCome.includes(wish)).map(({ gift }) => gift);
  return { earned, toCome, next: toCome.find(({ need }) => need.deed === "ride") ?? toCome[0] };
}

/** The gifts that one game added to a child's `rides`. */
export function giftsFrom(rides: Ride[], game: string): GiftName[] {
  const earlier = rides.slice(0, rides.findIndex((ride) => ride.game === game) + 1);
  const had = earningsOf(earlier.slice(0, -1)).earned;
  return earningsOf(earlier).earned.filter((gift) => !had.includes(gift));
}
