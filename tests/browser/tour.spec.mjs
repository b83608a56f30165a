import { expect, stored, test } from "./fixtures.mjs";

const EVENTS = {
  showground: ["First jumps", "Moving rails"],
  countryside: ["Over the hedges", "Two dice"],
  seaside: ["Doubles", "The big Derby"],
  mountains: ["Clear round", "Jump-off"],
  castle: ["Two ponies", "The champion"],
  stadium: ["Grand Prix", "For your country"],
};

/** Rides the game in play to its prize-giving, by the first thing that each phase allows. */
async function rideOut(table) {
  await table.element.locator(".roll, .level").first().waitFor();
  await table.element.evaluate(async (element, engine) => {
    const { default: init, Game } = await import(engine);
    await init();
    while (element.state.phase !== "over") {
      const [action] = Game.load(await element.save()).legal();
      // A computer rider may have moved meanwhile.
      await element.act(action).catch(() => new Promise((done) => setTimeout(done, 10)));
    }
  }, new URL("engine.js", table.page.url()).href);
  await table.element.locator(".podium").waitFor();
}

test("a child rides the whole Tour by its pictures, and ends under the flag that they picked", async ({
  table,
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 640, height: 520 });
  await table.tap("Tour", "The seaside: not open yet");
  await expect(page.getByRole("status").filter({ hasText: "Finish both events" })).toBeAttached();

  for (const [index, [place, events]] of Object.entries(EVENTS).entries()) {
    await expect(table.button(`The ${place}`)).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator(".place.closed")).toHaveCount(5 - index);
    for (const event of events) {
      await expect(page.locator(".event.next")).toHaveAccessibleName(event);
      await table.tap(event);
      if (event === "For your country") {
        await table.press(page.getByRole("radio", { name: "Brazil" }));
        await table.tap("Play");
      }
      await rideOut(table);
      if (event === "For your country") await expect(page.locator(".podium h2")).toHaveText(/Brazil.?: gold medals/);
      await table.tap("Ride on");
    }
  }
  await expect(page.locator(".pip.won")).toHaveCount(12);
  await expect(page.locator(".friend canvas")).toHaveCount(6);
  const suggested = new Set();
  for (const day of [1, 2]) {
    await page.clock.setFixedTime(new Date(2030, 0, day));
    await table.tap("Menu", "Tour");
    suggested.add(await page.locator(".event.next").getAttribute("aria-label"));
  }
  expect(suggested.size).toBe(2);
  const games = Object.entries(await stored(page)).filter(([key]) => key.includes(":games/"));
  const venues = games.map(([, text]) => JSON.parse(text).occasion.venue);
  expect(venues.sort()).toEqual([...Object.keys(EVENTS), ...Object.keys(EVENTS)].sort());
});

test("a first ride earns a present, which the pony then wears, and Grown-ups opens every place for any game", async ({
  table,
  page,
}) => {
  const child = async () =>
    JSON.parse(Object.entries(await stored(page)).find(([key]) => key.includes(":children/"))[1]);
  await table.tap("Tour", "First jumps");
  await rideOut(table);
  await expect(page.locator('.podium [data-seat="0"]').getByRole("button", { name: "Presents" })).toBeVisible();
  await table.tap("Presents");
  await expect(page.locator(".sheet .big")).toBeHidden();
  await table.press(page.getByRole("button", { name: "Unwrap a present" }).first());
  await expect.poll(async () => (await child()).style.ribbon).toBe("bow");
  await page.keyboard.press("Escape");

  await table.tap("Menu", "Grown-ups");
  await table.press(page.getByLabel("Open every place of the Tour"));
  await page.keyboard.press("Escape");
  await table.tap("Riders", "Place");
  await table.press(page.getByRole("radio", { name: "The castle" }));
  await table.tap("Play");
  await expect
    .poll(async () => Object.entries(await stored(page)).find(([key]) => key.endsWith(":playing"))[1])
    .toContain('"venue":"castle"');
});
