// An iPad, played by Chromium with stand-ins for what Safari does differently.

import { playUntil } from "../support/games.mjs";
import { watchOffers } from "../support/offers.mjs";
import { expect, PEOPLE, Table, test, watchActivity } from "./fixtures.mjs";

test.use({ serviceWorkers: "allow" });

test.use({
  hasTouch: true,
  userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/16.4 Safari/605.1.15",
  timezoneId: "America/Los_Angeles",
});

/** An app on the Home Screen does not match `display-mode: standalone`, and shares only straight after a tap. */
function install(page) {
  return page.addInitScript(() => {
    navigator.standalone = true;
    navigator.share = async ({ files: [file] }) => {
      if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
      window.shared = { name: file.name, text: await file.text() };
    };
  });
}

test("in Safari, a hint tells how to keep the game", async ({ table, page }) => {
  await table.tap("Grown-ups", "Keep it on this device");
  await expect(page.getByRole("dialog")).toContainText(/Home Screen.*online.*Export/);
});

test("the hint is not given in a frame, on http:// or once installed", async ({ page, host, site, excused }) => {
  const offers = await watchOffers(page);
  async function expectNoHint(frame) {
    await expect.poll(() => offers(frame)).toContainEqual(expect.anything());
    expect((await offers(frame)).filter(({ byHand }) => byHand)).toEqual([]);
  }

  host.files.set("/index.html", `<!doctype html><iframe src="${site}"></iframe>`);
  await page.goto(host.origin);
  await expectNoHint(page.frames()[1]);

  // Unlike the loopback address, a name is no secure context.
  excused.push(/^http:\/\/tablet\.test\//);
  await page.route("http://tablet.test/**", async (route) =>
    route.fulfill({ response: await route.fetch({ url: host.origin + new URL(route.request().url()).pathname }) }),
  );
  await new Table(page).open("http://tablet.test/games/derby/");
  await expectNoHint(page);
  await page.unrouteAll({ behavior: "wait" });

  await install(page);
  await page.goto(site);
  await expectNoHint(page);
});

test("the installed app exports through the share sheet, under today's date", async ({ page, site }) => {
  await install(page);
  await page.clock.setFixedTime("2025-03-01T21:52:00-08:00");
  const table = await new Table(page).open(site);
  await table.call("load", playUntil({ riders: [{ name: "Zoë" }, {}] }).save);
  await table.tap("Menu", "Grown-ups", "Export everything");
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual({ name: "derby-days-everything-2025-03-01.json", text: expect.stringContaining("Zoë") });
});

test.describe("with nothing kept for offline use", () => {
  test.use({ serviceWorkers: "block" });

  test("if the sounds cannot be fetched, play goes on and a later tap brings them", async ({
    page,
    host,
    site,
    excused,
  }) => {
    const isSounds = (path) => path.includes("/player-");
    excused.push(/503/);
    host.meddle = (path, response) => isSounds(path) && response.writeHead(503).end();
    await watchActivity(page);
    const notes = () => page.evaluate(() => window.activity.notes);
    const table = await new Table(page).open(site, "fast");
    await table.call("start", PEOPLE);
    expect(host.requests.filter(isSounds)).toEqual([]);
    await table.tap("Roll", "Roll");
    await expect(table.button("Roll")).toBeEnabled();
    expect([host.requests.some(isSounds), await notes()]).toEqual([true, 0]);
    host.meddle = null;
    await table.tap("Roll");
    await expect.poll(notes).toBeGreaterThan(0);
  });
});
