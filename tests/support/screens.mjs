// Every screen and sheet, and the way to it. A new one belongs here, where the tests of all controls find it.

import { readFileSync } from "node:fs";
import { findMoment, inPhase, playUntil } from "./games.mjs";

const LINKS = JSON.parse(readFileSync(new URL("../samples/v1/used-links.json", import.meta.url)));
const FOUR = [{}, {}, {}, {}];
const rolling = inPhase({ riders: FOUR }, "roll").save;
const racing = inPhase({ riders: [{}, {}] }, "roll").save;
const risk = inPhase({ mode: "show" }, "risk").save;
const over = playUntil({ mode: "show", course: { finish: 12, hurdles: [2] } }).save;
const pairs = playUntil({ mode: "pairs", course: { finish: 14, hurdles: [2, 7] } }).save;
const winning = findMoment({}, (_, events) => events.at(-1).type === "finish");
const HOME = ["Menu", "New game"];
/** With `relay` a screen's element has one, and with `invited` its `link` is another device's invitation. */
const TOGETHER = ["Menu", "Play together"];
/** Steps that are no button's name. */
const NAME_PLATE = { selector: ".name-plate" };
const RIDE_OUT = { selector: ':is(.roll, .level)[aria-disabled="false"]', until: ".podium" };
const STALL = [...HOME, "Stable", "New pony"];
/** Leaves out what each page of a stall has, and all but the first of a row of like things. */
const SEEN = ".own-stall > button, .page, .swatch ~ .swatch, .drawer ~ .drawer, .claims li ~ li button";

/**
 * Each begins with a used device's storage: `settings` are laid over its own, and the rest is done in the order given here.
 * Controls that match `except` are passed over.
 */
export const SCREENS = {
  home: { taps: HOME, shows: ".menu" },
  riders: { taps: [...HOME, "Team ride", "Riders"], shows: ".rider" },
  "riders' course": { taps: [...HOME, "Team ride", "Riders", "Course"], shows: ".pill .map" },
  "riders' rules": { taps: [...HOME, "Show jumping", "Riders", "Rules"], shows: '[data-page="rules"]' },
  "riders' team": { taps: [...HOME, "Team ride", "Riders", "Team"], shows: '[data-page="team"]' },
  "grown-ups": { taps: [...HOME, "Grown-ups", "Delete this game"], shows: ".news button" },
  "how to play": { taps: [...HOME, "How to play"], shows: ".window" },
  rules: { taps: [...HOME, "How to play", "The full rules"], shows: ".ruling" },
  trophies: { taps: [...HOME, "Trophies"], shows: ".shelf" },
  "the row of stalls": { taps: [...HOME, "Stable"], shows: ".plot canvas[width]:not([width='0'])" },
  "a stall": { taps: [...STALL, "Look after your pony"], shows: ".crates", except: ".care-tool ~ *, .page ~ *" },
  "the wardrobe": { taps: [...STALL, "Dress your pony", "Hats"], shows: ".locked", except: SEEN },
  "the wall": { taps: [...STALL, "Your wall"], shows: ".claims", except: SEEN },
  postcard: { taps: [...STALL, "Your wall", "Postcard"], shows: ".postcard" },
  "the Tour": { taps: [...HOME, "Tour"], shows: ".event", except: ".place ~ .place" },
  "picking a flag": {
    settings: { allOpen: true },
    taps: [...HOME, "Tour", "The stadium", "For your country"],
    shows: ".flags .pill",
    except: ".pill ~ .pill",
  },
  "riders' place": {
    settings: { allOpen: true },
    taps: [...HOME, "Riders", "Place"],
    shows: '[data-page="place"]',
    except: ".tab, .pill ~ .pill",
  },
  naming: {
    taps: [...STALL, NAME_PLATE],
    shows: ".sheet input",
    except: ".pill ~ .pill, .sheet .body button ~ button",
  },
  // What a ride earns depends on its dice. These earn a present, and the same one on each visit.
  presents: { dice: 2, taps: [...HOME, "Tour", "First jumps", RIDE_OUT, "Presents"], shows: ".parcels .present" },
  designer: {
    taps: [...HOME, "Design a course", "Make it a course for Derby Days", "For grown-ups"],
    shows: ".toolbox",
  },
  courses: { taps: [...HOME, "Design a course", "Keep", "Courses", "Remove Round the church"], shows: ".courses" },
  "putting a game away": { taps: [...HOME, "Design a course", "Ride it"], shows: ".sheet" },
  sharing: { taps: [...HOME, "Design a course", "For grown-ups", "Share"], shows: ".qr" },
  printing: { taps: [...HOME, "Design a course", "For grown-ups", "Print"], shows: ".preview" },
  invitation: { link: LINKS["Derby course"].link, shows: ".preview" },
  rolling: { save: rolling, shows: ".roll" },
  "the winning move": { save: winning.save, speed: "normal", act: winning.action, shows: ".roll" },
  "a free choice": { save: inPhase({ rails: Array(8).fill(1) }, "rail").save, shows: ".level" },
  "wait or go": { save: risk, shows: ".risk" },
  "wait or go, with a real die": { settings: { realDie: true }, save: risk, shows: ".risk" },
  "which pony": { save: inPhase({ mode: "pairs" }, "pony").save, shows: ".prospect" },
  "two real dice": {
    settings: { realDie: true },
    save: inPhase({ mode: "steeple", dice: 2 }, "roll").save,
    shows: ".face",
  },
  pause: { save: rolling, taps: ["Menu"], shows: ".sheet" },
  "offering a seat": { relay: true, save: racing, taps: TOGETHER, shows: ".meadow" },
  "a party": { relay: true, save: racing, taps: [...TOGETHER, "Invite"], shows: ".qr" },
  "handing a seat over": {
    relay: true,
    save: racing,
    taps: [...TOGETHER, "Invite", "PebbleFree seat"],
    shows: ".ways",
  },
  joining: { relay: true, invited: true, shows: ".meadow .seat" },
  results: { save: over, shows: ".podium" },
  replay: { save: over, taps: ["Watch again"], shows: ".graph" },
  "the story of Pairs": { save: pairs, taps: ["Watch again", "The story of the game"], shows: ".instead" },
  story: { save: over, taps: ["Watch again", "The story of the game"], shows: ".tally" },
};
