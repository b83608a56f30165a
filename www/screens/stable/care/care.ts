// What a pony is doing in its stall. It has no clock and no canvas: it is told the time, and gives what is to be seen.

import { MOODS } from "../../../board/art/acts/resting.js";
import { TRICKS } from "../../../board/art/acts/tricks.js";
import { blend, type Pose, STAND } from "../../../board/art/pony-rig.js";
import { clamp, cycle, distance, mix, type Point, total } from "../../../board/maths.js";
import type { Cue } from "../../../platform/cues.js";
import { type Food, isFood, type Rubber, type Tool } from "../art/tools.js";
import { SOUNDS } from "../sounds.js";
import { isNose, isTicklish, MOUTH, placeOf, type Spot, spotAt } from "./body.js";
import { AFTER_WASH, BLINK, DOZE, HELLO, meal, NUZZLE, SHINE, type Show, type Taste } from "./shows.js";
import { burst, isAlive, type Speck, type SpeckKind } from "./specks.js";
import { type Gesture, gestureOf, rubbed, watching } from "./touch.js";

/** How far a tool moves on the coat for each speck, and the least time between its sounds. */
const STROKE = 13;
const SOUND_MS = 240;
const MOST_DABS = 70;
/** A brush or a sponge takes off the mud within this distance. */
const CLEANING_RANGE = 22;
/** Suds stay this long after the sponge, in case it comes back. */
const LATHER_MS = 700;
/** A pose follows its aim with this lag, and has reached it in SETTLE_MS. */
const LAG_MS = 40;
const SETTLE_MS = 400;
/** After shows longer than this it neither blinks nor snores, so as to be at rest within 10 s of the tap. */
const LONG_MS = 3400;
/** Food this near the mouth is taken from the hand. */
const BITING_RANGE = 26;

const [, GIGGLE, SNEEZE] = TRICKS;

const RUBBING: Record<Rubber, { speck: SpeckKind; every: number; cue: Cue; after: Show[] }> = {
  brush: { speck: "sparkle", every: 1, cue: SOUNDS.bristles, after: [SHINE] },
  sponge: {
    speck: "bubble",
    every: 2,
    cue: SOUNDS.squelch,
    after: [{ ms: LATHER_MS, pose: () => MOODS.eager }, ...AFTER_WASH],
  },
  hand: { speck: "heart", every: 3, cue: "pat", after: [NUZZLE] },
  mud: { speck: "splat", every: 1, cue: SOUNDS.splat, after: [GIGGLE] },
};

/** Of suds or of mud. */
export type Dab = Spot & { size: number; born: number };

interface Hold {
  tool: Tool;
  place: Point;
  /** Where it touches the pony, and how far it has rubbed in all. */
  spot?: Spot;
  far: number;
  gesture?: Gesture & { start: number };
}

export interface Sight {
  pose: Pose;
  hold?: Readonly<Hold>;
  playing?: { show: Show; t: number };
  suds: readonly Dab[];
  mud: readonly Dab[];
  specks: readonly Speck[];
  gleams: boolean;
  /** Whether a later time would show anything else. */
  moving: boolean;
}

export interface Keeper {
  favourite: Food;
  sound(cue: Cue): void;
  /** The pony has had some care. */
  onCare(tool: Tool, taste?: Taste): void;
}

export class Care {
  #pose = STAND;
  #hold: Hold | undefined;
  #shows: Show[] = [];
  /** When the first of the shows began, and how much of it has been given. */
  #start = 0;
  #given = -1;
  #suds: Dab[] = [];
  #mud: Dab[] = [];
  #specks: Speck[] = [];
  #gleams = false;
  #asleep = false;
  #pokes = 0;
  #soundedAt = -Infinity;
  #stirredAt = 0;
  #seenAt = 0;

  constructor(readonly keeper: Keeper) {}

  /** Does these in turn, in place of whatever it was doing. */
  perform(shows: Show[], now: number): void {
    if (this.#hold?.gesture) this.#hold = undefined;
    const isLong = total(shows.map(({ ms }) => ms)) > LONG_MS;
    this.#shows = isLong ? [...shows] : [...shows, this.#asleep ? DOZE : BLINK];
    this.#start = this.#stirredAt = now;
    this.#given = -1;
  }

  /** A key has no `place`. */
  poke(now: number, place?: Point): void {
    const spot = place && spotAt(place, this.#pose);
    if (this.#suds.length) this.perform(AFTER_WASH, now);
    else if (spot && isNose(spot)) this.perform([SNEEZE], now);
    else if (spot && isTicklish(spot)) this.perform([GIGGLE], now);
    else this.perform([cycle(TRICKS, this.#pokes++)], now);
  }

  /** It does not break off a meal or a wash for this. */
  glance(place: Point, now: number): void {
    this.#specks.push(...burst("sparkle", 4, place, now));
    if (this.#hold || this.#shows.some((show) => show !== BLINK && show !== DOZE)) return;
    this.perform([{ ms: 1100, pose: () => watching(place) }], now);
  }

  /** Suds and mud would hide what is being tried on. */
  towel(): void {
    [this.#suds, this.#mud, this.#hold] = [[], [], undefined];
  }

  sleep(asleep: boolean, now: number): void {
    this.#asleep = asleep;
    this.perform(asleep ? [] : [HELLO], now);
  }

  /** Takes a tool in hand, to be moved and let go. */
  take(tool: Tool, place: Point, now: number): void {
    this.#hold = { tool, place, far: 0 };
    this.#shows = [];
    this.#stirredAt = now;
  }

  /** Has a tool do its work by itself. */
  use(tool: Tool, from: Point, now: number): void {
    if (this.#hold?.gesture && this.#hold.tool === tool) return;
    this.take(tool, from, now);
    if (this.#hold) this.#hold.gesture = { ...gestureOf(tool, from), start: now };
  }

  move(place: Point, now: number): void {
    const hold = this.#hold;
    if (!hold) return;
    const { tool, far } = hold;
    // The standing pony is what is touched, or it would lean out from under the finger and back again.
    const spot = spotAt(place, STAND);
    if (spot && hold.spot) hold.far += distance(hold.place, place);
    Object.assign(hold, { place, spot });
    this.#stirredAt = now;
    if (isFood(tool)) {
      if (distance(place, placeOf(MOUTH, this.#pose)) < BITING_RANGE && !hold.gesture) this.letGo(now);
    } else if (spot && Math.floor(hold.far / STROKE) > Math.floor(far / STROKE)) this.#rub(tool, spot, hold, now);
  }

  letGo(now: number): void {
    const hold = this.#hold;
    if (!hold) return;
    this.#hold = undefined;
    const { tool, place, spot, far, gesture } = hold;
    const nearMouth = distance(place, placeOf(MOUTH, STAND)) < BITING_RANGE * 2.5;
    if (isFood(tool) && (spot || nearMouth)) {
      const liking = tool === this.keeper.favourite ? "favourite" : "nice";
      const taste = tool === "lemon" ? "sour" : liking;
      this.perform(meal(tool, place, taste), now);
      this.keeper.onCare(tool, taste);
    } else if (!isFood(tool) && (gesture || far > STROKE * 4)) {
      // A brush that works by itself misses nothing.
      if (gesture && tool === "brush") this.#mud = [];
      this.perform(RUBBING[tool].after, now);
      this.keeper.onCare(tool);
    } else if (spot) this.use(tool, place, now);
    else this.perform([], now);
  }

  sight(now: number): Sight {
    const gesture = this.#hold?.gesture;
    if (gesture) {
      this.move(gesture.place(clamp((now - gesture.start) / gesture.ms)), now);
      if (now >= gesture.start + gesture.ms) this.letGo(now);
    }
    const playing = this.#play(now);
    if (playing) this.#stirredAt = now;
    const aim = playing?.show.pose(playing.t) ?? this.#heldPose();
    const settled = now - this.#stirredAt >= SETTLE_MS;
    this.#pose = settled ? aim : blend(this.#pose, aim, 1 - Math.exp(-Math.min(now - this.#seenAt, 100) / LAG_MS));
    this.#seenAt = now;
    this.#specks = this.#specks.filter((speck) => isAlive(speck, now));
    const moving = !settled || this.#specks.length > 0;
    return {
      pose: this.#pose,
      hold: this.#hold,
      playing,
      suds: this.#suds,
      mud: this.#mud,
      specks: this.#specks,
      gleams: this.#gleams && !this.#mud.length,
      moving,
    };
  }

  #heldPose(): Pose {
    if (!this.#hold) return this.#asleep ? MOODS.sleepy : STAND;
    const { tool, place, spot, far } = this.#hold;
    return spot && !isFood(tool) ? rubbed(tool, spot, far) : watching(place, tool);
  }

  #rub(tool: Rubber, spot: Spot, { place, far }: Hold, now: number): void {
    const { speck, every, cue } = RUBBING[tool];
    if (Math.floor(far / STROKE) % every === 0) this.#specks.push(...burst(speck, 1, place, now));
    const dab = { ...spot, size: mix(7, 13, Math.random()), born: now };
    if (tool === "mud") this.#mud = [...this.#mud, dab].slice(-MOST_DABS);
    else if (tool !== "hand")
      this.#mud = this.#mud.filter((mud) => mud.part !== spot.part || distance(mud, spot) > CLEANING_RANGE);
    if (tool === "sponge") this.#suds = [...this.#suds, dab].slice(-MOST_DABS);
    if (now - this.#soundedAt < SOUND_MS) return;
    this.#soundedAt = now;
    this.keeper.sound(cue);
  }

  /** Gives the sounds and specks that have come due, and drops the shows that are over, as in a tab that was hidden. */
  #play(now: number): Sight["playing"] {
    for (let [show] = this.#shows; show; [show] = this.#shows) {
      const t = (now - this.#start) / show.ms;
      this.#gleams ||= !!show.polishes;
      if (t < 1) {
        const isDue = ([at]: [number, ...unknown[]]): boolean => at > this.#given && at <= t;
        for (const [, cue] of show.cues?.filter(isDue) ?? []) this.keeper.sound(cue);
        for (const [, kind, count, from, colour] of show.bursts?.filter(isDue) ?? [])
          this.#specks.push(...burst(kind, count, placeOf(from, this.#pose), now, colour));
        this.#given = t;
        return { show, t };
      }
      if (show.rinses) [this.#suds, this.#mud] = [[], []];
      this.#shows.shift();
      this.#start += show.ms;
      this.#given = -1;
    }
    return undefined;
  }
}
