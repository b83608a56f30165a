// The prize-giving, and the pictures on the scoreboard.

import AxeBuilder from "@axe-core/playwright";
import { Game, playUntil } from "../support/games.mjs";
import { expect, SHORT, test, watchActivity } from "./fixtures.mjs";

const FOUR = ["Zoë", "W".repeat(24), "مريم", "Sam"].map((name) => ({ name }));
const SHARED = { mode: "team", riders: [{}], team: { people: ["Zoë", "Sam", "W".repeat(24), "مريم"] } };
const SIZES = [
  [1180, 820],
  [360, 640],
  [844, 390],
  [320, 240],
];

/** A finished game in which two of four rode a jump-off, after a first round whose last action cost faults. */
function jumpOff() {
  for (let seed = 0; ; seed++) {
    const game = new Game({ mode: "show", riders: FOUR, seed: `prizes ${seed}` });
    const first = FOUR.map(() => ({ faults: 0, turns: 0 }));
    let last = [];
    while (game.state().phase !== "over") {
      const { round, phase, rider } = game.state();
      const events = game.act(game.advice("novice"));
      if (round === 2) continue;
      last = events.filter(({ type }) => type === "faults");
      for (const { faults } of last) first[rider].faults += faults;
      if (phase === "roll") first[rider].turns++;
    }
    const state = game.state();
    if (state.contenders.length === 2 && last.length) return { save: game.save(), state, first };
  }
}

const picture = (canvas) => canvas.evaluate((element) => element.toDataURL());
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id);

test("after a jump-off the podium tells both rounds, and passes axe", async ({ table, page }) => {
  const { save, state, first } = jumpOff();
  await table.call("load", save);
  for (const [seat, { name }] of FOUR.entries()) {
    const stand = page.locator(".podium li", { hasText: name });
    const told = (faults, turns) => new RegExp(` ${faults} faults?, ${turns} turns? `);
    const rounds = [told(first[seat].faults, first[seat].turns)];
    if (state.contenders.includes(seat)) rounds.push(told(state.faults[seat], state.turns[seat]));
    await expect(stand.locator(".ridden")).toHaveText(rounds);
    await expect(stand.locator(".cup")).toHaveCount(Number(state.places[seat] === 1));
    await expect(stand.locator(".treat")).toBeVisible();
  }
  expect(await violations(page)).toEqual([]);
});

test("at any size, every pony is in view, under no button and no heading", async ({ table, page }) => {
  const teams = [{ mode: "team", riders: FOUR }, SHARED].map((setup) => playUntil(setup));
  for (const { save } of [jumpOff(), ...teams]) {
    await table.call("load", save);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      const misplaced = (podium) => {
        const boxes = (selector) => [...podium.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
        const covers = boxes(".row button, .billing > *");
        const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return boxes(".live-pony, .step").filter(
          (box) => box.left < 0 || box.right > innerWidth || covers.some((cover) => meet(box, cover)),
        );
      };
      await expect.poll(() => page.locator(".podium").evaluate(misplaced)).toEqual([]);
      await table.expectAllInView();
    }
  }
});

test("the ceremony is at rest within eight seconds, and a pony answers a poke", async ({ table, page }) => {
  await page.clock.install({ time: 0 });
  await watchActivity(page);
  await page.setViewportSize({ width: 480, height: 360 });
  await table.reload("normal");
  await page.clock.pauseAt(60_000);
  await table.call("load", playUntil({ riders: FOUR }).save);
  await expect(page.locator(".podium.ceremony")).toBeVisible();
  const winner = page.locator(".podium .live-pony").first();
  await page.clock.runFor(4500);
  await expect(page.locator(".confetti")).toBeAttached();
  await page.clock.runFor(3500);
  await expect(page.locator(".confetti")).toHaveCount(0);
  const resting = await picture(winner.locator("canvas"));
  await winner.dispatchEvent("click");
  await page.clock.runFor(400);
  expect(await picture(winner.locator("canvas"))).not.toBe(resting);
  await page.clock.fastForward(10_000);
  await page.clock.runFor(100);
  expect(await picture(winner.locator("canvas"))).toBe(resting);
  const calls = await page.evaluate(() => window.activity.calls);
  await page.clock.runFor(5000);
  expect(await page.evaluate(() => window.activity.calls)).toBe(calls);
});

test("with reduced motion the prizes are simply there", async ({ table, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await table.ready("normal");
  await table.call("load", playUntil({}).save);
  await expect(page.locator(".cup")).toBeInViewport();
  expect(await page.locator(".podium").evaluate((podium) => podium.getAnimations({ subtree: true }).length)).toBe(0);
});

test("the scoreboard shows how far each pony is, its last roll, and whose go it is", async ({ table, page }) => {
  const { save, state } = playUntil({ course: SHORT, first: 0 });
  await table.call("load", save);
  await table.tap("Watch again");
  await page.getByRole("slider").fill("1");
  await expect(
    page
      .locator(".chip")
      .first()
      .getByRole("img", { name: /^Last roll: / }),
  ).toBeVisible();
  await expect(page.locator(".chip .thrown").last()).toBeHidden();
  await page.getByRole("slider").press("End");
  for (const [seat, at] of state.positions.entries())
    await expect(page.locator(".track").nth(seat)).toHaveCSS("--done", `${Math.round((at / SHORT.finish) * 100)}%`);

  await table.call("start", { ...SHARED, first: 0 });
  const current = page.locator('.people [aria-current="true"]');
  await expect(current).toHaveAccessibleName("Zoë");
  await table.call("act", { type: "roll", faces: [2] });
  await expect(current).toHaveAccessibleName("Sam");
  expect(await violations(page)).toEqual([]);
});
