// One trial of each reader that is written in TypeScript. A trial throws if its reader breaks a promise.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { mock } from "node:test";
import { source as party } from "../support/device.mjs";
import { FakeDisk, openTab, source } from "../support/disk.mjs";
import { gather, SHORT } from "../support/family.mjs";
import { damageJson, damageLetters, damageValue, oneOf } from "./damage.mjs";

const folder = new URL("../samples/", import.meta.url);
const samples = (pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => readFileSync(new URL(name, folder), "utf8"));

const EXPORTS = samples(/(export|game-).*\.json$/);
const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const DISKS = samples(/(storage|party).*\.json$/).map((text) => {
  const { texts, ...all } = JSON.parse(text);
  return Object.entries(texts ?? all).map(([key, value]) => [key.split(":").at(-1), asText(value)]);
});
const LINKS = samples(/\.json$/).flatMap((text) => text.match(/(?<=["#])d\d[a-zA-Z\d]{12,}(?=")/g) ?? []);

function assertNamed(error, codes) {
  if (!codes.includes(error.code) || !error.message) throw error;
}

/** Does what the screens do with all that is stored. Whatever was let in must go out in an export that opens again. */
async function use(tab) {
  const { library } = tab;
  for (const { id } of library.children.all()) source.earningsOf(source.ridesOf(library, id));
  source.unclaimedOf(library);
  source.openPlaces(library);
  source.groupOf(library, library.settings.seating.riders, source.allRides(library));
  source.bestsOf(tab.results());
  if (tab.match.unfinished && tab.match.seat() === "here") tab.play(1);
  tab.match.start(source.setupOf(library.settings.seating), source.occasionOf(library.settings.seating));
  await (await openTab()).import(tab.play(2).exportText());
}

async function exports(pick) {
  const original = oneOf(pick, EXPORTS);
  const tab = await openTab();
  if (!pick(4)) await tab.import(original);
  const before = tab.disk.contents;
  try {
    await tab.import(damageJson(pick, original));
  } catch (error) {
    assertNamed(error, ["bad-file", "cut-file", "other-file", "newer-save"]);
    return assert.deepEqual(tab.disk.contents, before);
  }
  const next = await openTab(tab.disk);
  await use(next);
  assert.deepEqual(next.told, []);
}

async function entries(pick) {
  const texts = oneOf(pick, DISKS);
  const [name, text] = oneOf(pick, texts);
  const damaged = damageJson(pick, text);
  const tab = await openTab(new FakeDisk({ ...Object.fromEntries(texts), [name]: damaged }));
  party.partyEntries(tab.library).all();
  await use(tab);
}

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const spell = (value) => (value < 31 ? DIGITS[value] : DIGITS[31 + (value % 31)] + spell(Math.floor(value / 31)));

/** Gives a damaged body its right length and check, as docs/formats.md has them, or no damage would get past those. */
function forge(pick, link) {
  const body = damageLetters(pick, link.replace(/^d\d[v-zA-Z]*./, "").slice(0, -4), DIGITS);
  const text = `d${pick(8) ? link[1] : pick(5)}${spell(body.length)}${body}`;
  const sum = [...text].reduce((check, digit) => (check * 67 + DIGITS.indexOf(digit) + 1) % 14_776_331, 0);
  return text + [0, 1, 2, 3].map((place) => DIGITS[Math.floor(sum / 62 ** place) % 62]).join("");
}

function links(pick) {
  const original = oneOf(pick, LINKS);
  const link = pick(10) ? forge(pick, original) : damageLetters(pick, `#${original}`, `${DIGITS}#%? `);
  const read = (text) => {
    const { design, record, occasion } = party.decode(text, source.limits().actions);
    return design ? { design: source.tidyDesign(design) } : { record: source.checkRecord(record), occasion };
  };
  let shared;
  try {
    if (party.secretIn(link)) return;
    shared = read(link);
  } catch (error) {
    return assertNamed(error, ["bad-link", "cut-link", "newer-save", "bad-save", "bad-setup"]);
  }
  const again = read(party.encode(shared));
  assert.deepEqual([again.design, again.record], [shared.design, shared.record]);
}

/** The damage is sealed with the party's secret. It may spoil the game, but must break no device and nothing stored. */
async function messages(pick) {
  const closers = [];
  const family = gather({ mock, after: (close) => closers.push(close) }, pick(1e9));
  try {
    const mode = oneOf(pick, ["race", "team", "show", "pairs"]);
    const { all, secret } = await family.seat({ mode, riders: [{}, {}], seed: `${pick(1e9)}`, course: SHORT });
    const seal = new party.Seal(secret);
    for (let turn = 0; turn < 30; turn++) {
      all.some((device) => device.move());
      await family.wait(60, 30);
      const { topic, payload } = oneOf(pick, family.relay.log.slice(-12));
      family.relay.publish(topic, seal.close(damageValue(pick, seal.open(payload) ?? {})));
    }
    await family.wait();
    for (const { library, disk } of all) {
      const next = await openTab(disk);
      party.partyEntries(next.library).all();
      next.exportText();
      assert.deepEqual([next.told, library.unreadable.texts], [[], []]);
    }
  } finally {
    for (const close of closers) close();
    mock.reset();
  }
}

export const READERS = { exports, entries, links, messages };
