// The element under whatever its host does to it.

import AxeBuilder from "@axe-core/playwright";
import { findMoment, inPhase, playUntil, seeded } from "../support/games.mjs";
import { expect, PEOPLE, SHORT, sample, test } from "./fixtures.mjs";

const GAME_LINK = JSON.parse(sample("used-links.json")).race.link;
const seededSetup = (seed) => ({ mode: "steeple", riders: [{}, {}], seed });

/** What docs/api.md promises, with a game as its seed and its count of actions. */
class Promised {
  attributes = { key: null, setup: null };
  inUse = false;
  applied = null;
  stored = new Map();
  game = null;
  watching = false;

  /** Attribute changes count from the next call, wait or removal. */
  settle() {
    const [{ key, setup }, before] = [this.attributes, this.applied];
    this.applied = { key, setup };
    const isNewSetup = setup !== null && setup !== before?.setup;
    if (before?.key === key) return isNewSetup && this.show({ seed: setup, actions: 0 });
    const carried = (key === null || before?.key === null) && !isNewSetup ? this.game : null;
    this.show(this.stored.get(key) ?? (carried && { ...carried }) ?? (setup && { seed: setup, actions: 0 }));
  }

  show(game) {
    [this.game, this.watching] = [game, false];
    if (game && this.applied.key) this.stored.set(this.applied.key, game);
  }

  follow([what, value]) {
    if (what === "key" || what === "setup") return Object.assign(this.attributes, { [what]: value });
    if (what === "attach") return Object.assign(this, { inUse: true });
    if (what !== "detach" || this.inUse) this.settle();
    this.inUse = what !== "detach";
    if (what === "start") this.show({ seed: value, actions: 0 });
    if (what === "load") this.show({ seed: value, actions: 1 });
    if (what === "act" && this.game) this.show({ ...this.game, actions: this.game.actions + 1 });
    if (what === "link" || what === "detach") this.watching = what === "link";
  }
}

function randomSteps(pick) {
  const steps = [];
  let attached = false;
  while (steps.length < 9) {
    const name = `game ${steps.length}`;
    const step = [
      ["key", [null, "a", "b"][pick(3)]],
      ["setup", pick(5) ? name : null],
      ["setup", name],
      ["start", name],
      ["load", name],
      ["act"],
      ["link"],
      ["wait"],
      [attached ? "detach" : "attach"],
      [attached ? "detach" : "attach"],
    ][pick(10)];
    if (step[0].endsWith("tach")) attached = !attached;
    steps.push(step);
    // Put straight back, an element has only been moved.
    if (step[0] === "detach") steps.push(["pause"]);
  }
  return [...steps, ...(attached ? [] : [["attach"]]), ["wait"]];
}

/** Runs in the page. No call is awaited but `ready`. */
async function carryOut({ steps, link, setups, saves }) {
  localStorage.clear();
  const element = document.createElement("derby-days");
  element.setAttribute("speed", "instant");
  const set = (name, value) => (value === null ? element.removeAttribute(name) : element.setAttribute(name, value));
  const calls = [];
  for (const [what, value] of steps) {
    if (what === "key") set("storage-key", value);
    if (what === "setup") set("setup", value && JSON.stringify(setups[value]));
    if (what === "attach") document.body.append(element);
    if (what === "detach") element.remove();
    if (what === "start") calls.push(element.start(setups[value]));
    if (what === "load") calls.push(element.load(saves[value]));
    if (what === "act") calls.push(element.act({ type: "roll" }).catch(() => {}));
    if (what === "link") calls.push(element.openLink(link));
    if (what === "wait") await Promise.all([element.ready, ...calls]);
    if (what === "pause") await Promise.all(calls).then(() => new Promise((done) => setTimeout(done, 20)));
  }
  const record = element.state && JSON.parse(element.save());
  const game = record && { seed: record.setup.seed, actions: record.actions.length };
  const watching = !!element.shadowRoot.querySelector(".replay");
  const alerts = element.shadowRoot.querySelectorAll(".alert").length;
  element.remove();
  await new Promise((done) => setTimeout(done));
  return { game, watching, alerts };
}

for (const seed of [1, 2]) {
  test(`random attaching, attributes and calls end on the promised game (seed ${seed})`, async ({ club, page }) => {
    await club("<style>derby-days { width: 320px }</style>");
    const pick = seeded(seed);
    const names = Array.from({ length: 10 }, (_, index) => `game ${index}`);
    const setups = Object.fromEntries(names.map((name) => [name, seededSetup(name)]));
    const saves = Object.fromEntries(
      names.map((name) => [name, playUntil(setups[name], ({ turns }) => turns[0] > 0).save]),
    );
    for (let trial = 0; trial < 60; trial++) {
      const steps = randomSteps(pick);
      const promised = new Promised();
      for (const step of steps) if (step[0] !== "pause") promised.follow(step);
      const found = await page.evaluate(carryOut, { steps, link: GAME_LINK, setups, saves });
      expect(found, JSON.stringify(steps)).toEqual({ game: promised.game, watching: promised.watching, alerts: 0 });
    }
  });
}

test("after the site's game, home offers the site's game, and its course stays on offer", async ({ club, page }) => {
  const setup = {
    mode: "show",
    riders: [{ name: "Zoë" }, {}],
    course: { name: "Club", ...SHORT },
    rails: [1, 2],
    first: 1,
  };
  const [table] = await club(`<derby-days speed="instant" setup='${JSON.stringify(setup)}'></derby-days>`);
  await table.playOut();
  await table.tap("Menu", "Play");
  expect((await table.record()).setup).toMatchObject(setup);
  await table.tap("Menu", "New game", "Derby Days", "Riders", "Course");
  for (const name of ["Classic", "Club"]) await table.press(page.getByRole("radio", { name }));
  await table.tap("Play");
  expect((await table.record()).setup).toMatchObject({ mode: "race", course: setup.course, rails: setup.rails });
});

test("a finish is announced when storage-key changes under it, and a take-back is announced", async ({
  club,
  page,
}) => {
  const [table] = await club('<derby-days storage-key="a"></derby-days>');
  const { save, action } = findMoment({ mode: "steeple" }, (_, events) => events.at(-1).type === "finish");
  await table.element.evaluate((element) => {
    window.heard = [];
    for (const type of ["derby-change", "derby-finish"])
      element.addEventListener(type, ({ detail }) =>
        window.heard.push([type, detail.state.phase, detail.events.at(-1).type]),
      );
  });
  const finish = ["derby-change", "derby-finish"].map((type) => [type, "over", "finish"]);
  await table.call("load", save);
  await table.begin(action);
  await table.element.evaluate((element) => element.setAttribute("storage-key", "b"));
  await table.ready();
  await table.call("load", save);
  await table.call("act", { type: "roll", faces: [6] });
  await table.tap("Take back");
  expect(await page.evaluate(() => window.heard)).toEqual([
    ...finish,
    ...finish,
    ["derby-change", "roll", "take-back"],
  ]);
});

test("any theme is readable, and the club's colour is seen in play", async ({ club, page }) => {
  const [table] = await club('<derby-days speed="instant"></derby-days>');
  const themes = [
    "--derby-paper: #1b2a22; --derby-ink: #f5f0e0",
    "--derby-paper: navy; --derby-highlight: #402060; --derby-accent: #fe9",
  ];
  for (const theme of themes) {
    await table.element.evaluate((element, theme) => element.setAttribute("style", theme), theme);
    const check = async (shown) => {
      await page.locator(shown).first().waitFor();
      const { violations } = await new AxeBuilder({ page }).withRules("color-contrast").analyze();
      expect(violations.flatMap(({ nodes }) => nodes.map(({ html }) => `${theme}: ${html}`))).toEqual([]);
    };
    await table.call("load", inPhase({ mode: "show" }, "risk").save);
    await check(".risk");
    await table.call("load", playUntil({}).save);
    await check(".podium");
    await table.tap("Menu", "Trophies");
    await check(".plank");
    await table.tap("Close", "Riders");
    await check(".rider");
  }
  await table.call("start", PEOPLE);
  await expect(table.button("Roll")).toHaveCSS("background-color", "rgb(255, 238, 153)");
});

test("with Android's automatic dark theme the game keeps its colours", async ({ table, page, context }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await table.tap("Design a course", "For grown-ups", "Share");
  const { x, y, width, height } = await page.locator(".sheet").boundingBox();
  const clip = { x: x + 24, y: y + 24, width: width - 48, height: height - 48 };
  const light = await page.screenshot({ clip, animations: "disabled" });
  await (await context.newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await page.screenshot({ clip, animations: "disabled" })).equals(light)).toBe(true);
});

test("on a phone the two-line embed has a height to play in, and a given height still wins", async ({ club, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const tables = await club('<derby-days></derby-days><derby-days style="height: 240px"></derby-days>');
  const heights = await Promise.all(tables.map(({ element }) => element.evaluate((each) => each.clientHeight)));
  expect(heights).toEqual([561, 240]);
});

test("links that lead to a page with an embed open there, and its own anchors do not", async ({ club, page }) => {
  const [table] = await club('<derby-days link-base="/club/index.html"></derby-days>');
  await table.tap("Design a course", "For grown-ups", "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.goto(link);
  await expect(table.button("Ride it")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.goto(link.replace(/#.*/, "#d1"));
  await table.reload();
  await expect(table.element.locator(".alert, .sheet")).toHaveCount(0);
});

test("a course prints on one sheet whatever the host's styles, and leaves no canvas behind", async ({ club, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...args) {
      window.canvases.add(this);
      return getContext.apply(this, args);
    };
  });
  const [table] = await club(
    "<style>html body { display: flex !important; min-height: 100vh }</style><derby-days></derby-days>",
  );
  await table.tap("Design a course", "For grown-ups");
  await expect(page.locator(".summary")).not.toBeEmpty();
  const before = await page.evaluate(() => window.canvases.size);
  await table.tap("Print");
  await page.locator(".preview").waitFor();
  const after = await page.evaluate(() => window.canvases.size);
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await table.tap("Close");
  const widths = await page.evaluate(() => [...window.canvases].map(({ width }) => width));
  expect(new Set(widths.slice(before, after))).toEqual(new Set([0]));
});

test("a link that is opened during the winning move stays open over the results", async ({ club, page }) => {
  const [table] = await club('<derby-days speed="fast"></derby-days>');
  const { save, action } = findMoment({}, (_, events) => events.at(-1).type === "finish");
  await table.call("load", save);
  await table.begin(action);
  await table.call("openLink", JSON.parse(sample("used-links.json"))["Derby course"].link);
  await expect(page.locator(".podium")).toBeAttached();
  await expect(table.button("Ride it")).toBeVisible();
});
