import type { Parties } from "../../play/party/parties.js";
import type { Party } from "../../play/party/party.js";
import type { Uses } from "../services.js";

export type TogetherNeeds = Uses<
  | "words"
  | "host"
  | "root"
  | "nav"
  | "match"
  | "turns"
  | "library"
  | "lobby"
  | "preferences"
  | "attempt"
  | "notify"
  | "sound"
  | "stage"
>;

/** What the sheets take of the element's one `Together`. */
export interface Hub {
  readonly uses: TogetherNeeds;
  readonly parties: Parties;
  /** Told whenever a seat, the company or the connection may have changed. */
  readonly watchers: Set<() => void>;
  /** Offers seats of the game in play, and shows that game. */
  offer(seats: unknown, named?: boolean): Party;
  link(secret: string): Promise<string>;
}
