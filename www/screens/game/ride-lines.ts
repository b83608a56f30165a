import type { Moment, Scene } from "../../board/scene.js";
import type { Event } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";

type RideMoment = Exclude<Moment, "hunt" | "miss" | "found">;

export function rideLine(words: Words, moment: RideMoment, { trail }: Scene, name: string): string {
  const { line } = more(words).ride;
  if (moment === "short") return line.short(trail?.prints.filter(({ kind }) => kind === "missing").length ?? 0);
  return moment === "home" ? line.home(name) : line[moment];
}

/** Explains the first of `events` that is of a kind that has not been `explained` yet. */
export function newTip(words: Words, events: Event[], explained: string[]): { kind: string; text: string } | undefined {
  const tips: Partial<Record<string, string>> = more(words).ride.firstTime;
  const kind = events.find(({ type }) => tips[type] && !explained.includes(type))?.type;
  return kind && { kind, text: tips[kind] ?? "" };
}
