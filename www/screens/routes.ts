import type { FullRecord, Mode } from "../engine/rules.js";
import type { VenueName } from "../platform/venue-names.js";
import type { Design } from "../storage/design.js";
import type { Occasion } from "../storage/occasion.js";

/** Everywhere that the player can go, with what each place needs. app/routes.ts has the screen for each. */
export type Route =
  | { to: "home" }
  /** The game in play, its results if it is over, or home if there is none. */
  | { to: "game" }
  | { to: "riders" }
  /** With `files`, it imports them. */
  | { to: "grown-ups"; files?: File[] }
  | { to: "how-to"; mode: Mode }
  | { to: "shelf" }
  /** The yard, or the stall of one child. */
  | { to: "stable"; child?: string }
  /** `from` is the place whose event has just been ridden. */
  | { to: "tour"; from?: VenueName }
  | { to: "replay"; record: FullRecord; occasion?: Occasion }
  | { to: "designer" }
  | { to: "share"; subject: { design: Design } | { record: FullRecord; occasion?: Occasion } }
  | { to: "print"; design: Design }
  /** With a `secret`, an invitation. Else the seats of the game in play, or if `fresh` of the one that Play would start. */
  | { to: "together"; secret?: string; fresh?: boolean }
  /** Whatever a shared link holds. */
  | { to: "link"; link: string };
