// What riders and teams are called, and how they look.

import { LOOKS, type Look } from "../board/art/look.js";
import type { FullSetup, Rider, State, Team } from "../engine/rules.js";
import type { Words } from "../i18n/words.js";
import { personOf } from "../play/seats.js";
import { OCCASION, type Staged, type Style } from "../storage/occasion.js";
import type { Ending } from "./descriptor.js";

type Riders = Staged<{ riders: Rider[]; team?: Team }>;

/** One of the box's ponies, and what a child has made of it. */
export interface Mount {
  pony: number;
  style?: Style;
}

/** Has looks.ts, once that has been fetched. Until then every pony is as it comes in the box. */
export const wardrobe: { looksOf?(mounts: Mount[]): Look[] } = {};

export const hasStyles = (lineUp: Staged<object>): boolean => !!lineUp[OCCASION]?.entrants?.some(({ style }) => style);

function looksOf(lineUp: Riders, ponies: number[]): Look[] {
  const mounts = ponies.map((pony, at) => ({ pony, style: lineUp[OCCASION]?.entrants?.[at]?.style }));
  return (hasStyles(lineUp) && wardrobe.looksOf?.(mounts)) || ponies.map((pony) => LOOKS[pony]);
}

export function lookOf(lineUp: Riders, seat: number): Look {
  const ponies = lineUp.riders.map(({ pony }, at) => pony ?? at);
  return looksOf(lineUp, ponies)[seat];
}

/** For one of those who share a pony. */
export const personLook = (lineUp: Riders, person: number): Look =>
  looksOf(lineUp, [...(lineUp.team?.people ?? lineUp.riders).keys()])[person];

export function riderName(words: Words, { riders }: Riders, seat: number): string {
  return riders[seat].name?.trim() || words.ponies[riders[seat].pony ?? seat];
}

/** Those who share one pony. */
export function peopleOf(words: Words, team: Team | undefined): string[] | undefined {
  return team?.people?.map((name, person) => name.trim() || words.person(person + 1));
}

/** Who acts in `state`, after `count` actions. */
export function actorName(words: Words, setup: FullSetup, state: State, count: number): string {
  return peopleOf(words, setup.team)?.[personOf(setup, state, count) ?? 0] ?? riderName(words, setup, state.rider);
}

export function teamName(words: Words, team: Team | undefined): string {
  const country = team?.banner && /^[a-z]{2}$/.test(team.banner) && countryName(words, team.banner);
  return team?.name?.trim() || country || words.team;
}

export function countryName(words: Words, code: string): string {
  return new Intl.DisplayNames(words.code, { type: "region" }).of(code.toUpperCase()) ?? code;
}

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolated(name: string): string {
  return /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufeff]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** The verdict of any mode in which riders win. */
export function whoWins(words: Words, ending: Ending): string {
  return words.tell.wins(ending.winners.map((seat) => isolated(riderName(words, ending, seat))));
}
