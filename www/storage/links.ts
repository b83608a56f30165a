// Courses and games as the fragment of a link. docs/formats.md describes it.
// It has only letters and digits, so that no messenger takes part of it for punctuation.

import { failure } from "../engine/failure.js";
import {
  type Action,
  type Face,
  type FullRecord,
  type GameRecord,
  type Mode,
  modes,
  type Rider,
  type Setup,
  saveVersion,
} from "../engine/rules.js";
import { VENUE_NAMES } from "../platform/venue-names.js";
import { type CourseKind, type Design, kindFor, kindOf } from "./design.js";
import type { Entrant, Occasion } from "./occasion.js";
import { optionsOf } from "./seating.js";
import { same } from "./text.js";

/** Not yet checked by the engine. */
export type Shared = { design: Design } | { record: GameRecord; occasion?: Occasion };

/** Version 2 adds Pairs, and a game's venue and looks. A link has the lowest version that holds it. */
const VERSION = 2;
/** An invitation has a version of its own, so that a release that cannot join says that it is newer. */
const INVITATION = 3;
export const SECRET_FORM = /^[a-zA-Z\d]{24}$/;
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** A digit below this ends a number. */
const RADIX = 31;
/** These take one digit each. */
const COMMON = "abcdefghijklmnopqrstuvwxyz ";
/** The largest prime of four digits, so that any one wrong letter, or two swapped, changes the check. */
const PRIME = 14_776_331;
/** Each mode's number in a link, and the two settings of the one option for which a link has a bit. */
const MODES: Record<Mode, { code: number; usual: Partial<Setup>; variant: Partial<Setup> }> = {
  race: { code: 0, usual: { resetRails: true }, variant: { resetRails: false } },
  team: { code: 1, usual: { resetRails: true }, variant: { resetRails: false } },
  show: { code: 2, usual: { tiebreak: "jump-off" }, variant: { tiebreak: "time" } },
  steeple: { code: 3, usual: { dice: 1 }, variant: { dice: 2 } },
  pairs: { code: 4, usual: { resetRails: true }, variant: { resetRails: false } },
};
/** By the number that begins a link's body. The next is a game. */
const COURSE_KINDS: CourseKind[] = ["derby", "steeple"];
const GAME = COURSE_KINDS.length;
/** The number of the action that moves pony 0. The next moves pony 1. */
const MOVE = 4;
const BOTS = [undefined, "novice", "champion"] as const;
const FACES: Face[] = ["horseshoe", 1, 2, 3, 4, 5, 6];

const altered = (): Error => failure("bad-link", "the link has been altered, or is no Derby Days link");
const cutShort = (): Error => failure("cut-link", "the link is cut short");

function spell(value: number): string {
  return value < RADIX ? DIGITS[value] : DIGITS[RADIX + (value % RADIX)] + spell(Math.floor(value / RADIX));
}

function checkOf(text: string): string {
  const sum = [...text].reduce((check, digit) => (check * 67 + DIGITS.indexOf(digit) + 1) % PRIME, 0);
  return [0, 1, 2, 3].map((place) => DIGITS[Math.floor(sum / 62 ** place) % 62]).join("");
}

function wrapped(version: number, body: string): string {
  const text = `d${version}${spell(body.length)}${body}`;
  return text + checkOf(text);
}

const listed = <T>(items: T[], write: (item: T) => number[]): number[] => [items.length, ...items.flatMap(write)];

function textNumbers(text = ""): number[] {
  return listed([...text], (letter) => [
    COMMON.includes(letter) ? COMMON.indexOf(letter) : COMMON.length + (letter.codePointAt(0) ?? 0),
  ]);
}

function designNumbers({ course: { name, finish, hurdles }, rails }: Design): number[] {
  const steps = hurdles.map((at, index) => (at - (hurdles[index - 1] ?? 0)) * 4 + (rails?.[index] ?? 1) - 1);
  return [finish, ...listed(steps, (step) => [step]), ...textNumbers(name)];
}

function actionNumbers(action: Action): number[] {
  if (action.type === "wait") return [0];
  if (action.type === "set-rail") return [1, action.hurdle * 4 + action.level - 1];
  if (action.type === "move") return [MOVE + action.pony];
  return [action.type === "go" ? 2 : 3, ...listed(action.faces ?? [], (face) => [FACES.indexOf(face)])];
}

/** What another house needs to show the game as it was. A child's id never leaves this one. */
function occasionNumbers({ venue, entrants = [] }: Occasion): number[] {
  return [
    venue ? VENUE_NAMES.indexOf(venue) + 1 : 0,
    ...listed(entrants, ({ style = {} }) => listed(Object.entries(style), (pair) => pair.flatMap(textNumbers))),
  ];
}

function gameNumbers({ setup, actions }: FullRecord): number[] {
  const { mode, riders, course, rails, first, seed, team } = setup;
  const variant = same({ ...setup, ...MODES[mode].variant }, setup);
  const numbers = [
    MODES[mode].code * 2 + Number(variant),
    (first ?? -1) + 1,
    ...designNumbers({ course, rails }),
    ...listed(riders, ({ name, bot, pony = 0 }) => [BOTS.indexOf(bot) * 4 + pony, ...textNumbers(name)]),
    ...(team
      ? [...textNumbers(team.name), ...textNumbers(team.banner), ...listed(team.people ?? [], textNumbers)]
      : []),
    ...textNumbers(seed),
    0,
  ];
  // Most actions are plain rolls, so only the length of each run of them is written.
  for (const action of actions) {
    if (action.type === "roll" && !action.faces) numbers[numbers.length - 1]++;
    else numbers.push(...actionNumbers(action), 0);
  }
  return numbers;
}

export function encode(shared: { design: Design } | { record: FullRecord; occasion?: Occasion }): string {
  const link = (version: number, numbers: number[]): string => wrapped(version, numbers.map(spell).join(""));
  if ("design" in shared)
    return link(1, [COURSE_KINDS.indexOf(kindOf(shared.design)), ...designNumbers(shared.design)]);
  const { record, occasion = {} } = shared;
  const hasLooks = occasion.entrants?.some(({ style = {} }) => Object.keys(style).length);
  const isNew = record.version > 1 || occasion.venue || hasLooks;
  return link(isNew ? 2 : 1, [GAME, ...(isNew ? occasionNumbers(occasion) : []), ...gameNumbers(record)]);
}

export const encodeInvitation = (secret: string): string => wrapped(INVITATION, secret);

class Reader {
  at = 0;

  constructor(
    readonly digits: string,
    readonly onEnd: () => Error,
  ) {}

  get done(): boolean {
    return this.at >= this.digits.length;
  }

  number(): number {
    let value = 0;
    for (let weight = 1; weight < 2 ** 24; weight *= RADIX) {
      if (this.done) throw this.onEnd();
      const digit = DIGITS.indexOf(this.digits[this.at++]);
      value += (digit % RADIX) * weight;
      if (digit < RADIX) return value;
    }
    throw altered();
  }

  list<T>(read: () => T): T[] {
    const items: T[] = [];
    for (let left = this.number(); left > 0; left--) items.push(read());
    return items;
  }

  text(): string | undefined {
    const codes = this.list(() => this.number());
    if (codes.some((code) => code - COMMON.length > 0x10ffff)) throw altered();
    return codes.map((code) => COMMON[code] ?? String.fromCodePoint(code - COMMON.length)).join("") || undefined;
  }

  design(kind: CourseKind): Design {
    const finish = this.number();
    const steps = this.list(() => this.number());
    const hurdles: number[] = [];
    for (const step of steps) hurdles.push((hurdles.at(-1) ?? 0) + (step >> 2));
    return {
      course: { name: this.text(), finish, hurdles },
      rails: kind === "derby" ? steps.map((step) => (step & 3) + 1) : undefined,
    };
  }

  occasion(): Occasion {
    const venue = this.number();
    if (venue > VENUE_NAMES.length) throw altered();
    const entrants = this.list((): Entrant => {
      const slots = this.list(() => [this.text() ?? "", this.text() ?? ""]);
      return slots.length ? { style: Object.fromEntries(slots) } : {};
    });
    return { venue: VENUE_NAMES[venue - 1], entrants: entrants.length ? entrants : undefined };
  }

  rider(): Rider {
    const code = this.number();
    return { bot: BOTS[code >> 2], pony: code & 3, name: this.text() };
  }

  setup(): Setup & { mode: Mode } {
    const [code, first] = [this.number(), this.number()];
    const mode = modes().find((each) => MODES[each].code === code >> 1);
    if (!mode) throw altered();
    const setup: Setup & { mode: Mode } = {
      mode,
      first: first ? first - 1 : undefined,
      ...this.design(kindFor(mode)),
      riders: this.list(() => this.rider()),
    };
    if (optionsOf(mode).includes("team")) {
      const [name, banner, people] = [this.text(), this.text(), this.list(() => this.text() ?? "")];
      setup.team = { name, banner, people: people.length ? people : undefined };
    }
    return { ...setup, ...MODES[mode][code % 2 ? "variant" : "usual"], seed: this.text() ?? "" };
  }

  action(): Action {
    const kind = this.number();
    if (kind === 0) return { type: "wait" };
    if (kind === 1) {
      const rail = this.number();
      return { type: "set-rail", hurdle: rail >> 2, level: (rail & 3) + 1 };
    }
    if (kind >= MOVE) return { type: "move", pony: kind - MOVE };
    const faces = this.list(() => FACES[this.number()]);
    return { type: kind === 2 ? "go" : "roll", faces: faces.length ? faces : undefined };
  }

  actions(most: number): Action[] {
    const actions: Action[] = [];
    for (;;) {
      const rolls = this.number();
      if (actions.length + rolls > most) throw altered();
      for (let roll = 0; roll < rolls; roll++) actions.push({ type: "roll" });
      if (this.done) return actions;
      actions.push(this.action());
    }
  }
}

/** Finds the code in a link, however a messenger or a mail program has wrapped it. */
function codeIn(link: string): string {
  const text = link.replace(/\s|\p{Cf}/gu, "").replace(/%(25)*23/g, "#");
  const code = /#(d\d[a-z\d]*)/i.exec(text) ?? /^\W*(d\d[a-z\d]*)/i.exec(text);
  if (code) return code[1];
  throw /^https?:[^#]*$|#d?$/.test(text) ? cutShort() : altered();
}

function bodyOf(code: string): string {
  const head = new Reader(code.slice(2), cutShort);
  const length = head.number();
  const end = 2 + head.at + length;
  if (code.length < end + 4) throw cutShort();
  if (code.slice(end, end + 4) !== checkOf(code.slice(0, end))) throw altered();
  return code.slice(end - length, end);
}

/** The secret of the party that a link invites to, if it is an invitation. */
export function secretIn(link: string): string | undefined {
  const code = codeIn(link);
  if (Number(code[1]) !== INVITATION) return undefined;
  const secret = bodyOf(code);
  if (!SECRET_FORM.test(secret)) throw altered();
  return secret;
}

export function decode(link: string, mostActions: number): Shared {
  const code = codeIn(link);
  if (Number(code[1]) > VERSION) throw failure("newer-save", `the link has version ${code[1]}, from a newer release`);
  const body = new Reader(bodyOf(code), altered);
  const kind = body.number();
  if (kind > GAME) throw altered();
  if (kind < GAME) return { design: body.design(COURSE_KINDS[kind]) };
  const beside = Number(code[1]) > 1 ? { occasion: body.occasion() } : {};
  const setup = body.setup();
  return { record: { version: saveVersion(setup.mode), setup, actions: body.actions(mostActions) }, ...beside };
}

export function withoutNames({ setup, ...rest }: FullRecord): FullRecord {
  const riders = setup.riders.map(({ bot, pony }) => ({ bot, pony }));
  const team = setup.team && { banner: setup.team.banner, people: setup.team.people?.map(() => "") };
  return { ...rest, setup: { ...setup, riders, team } };
}
