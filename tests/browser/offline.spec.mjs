import { gzipSync } from "node:zlib";
import { buildSite } from "../../scripts/lib/site.mjs";
import { inPhase, MODES, playUntil } from "../support/games.mjs";
import { expect, setHidden, Table, test } from "./fixtures.mjs";

const PEOPLE = { riders: [{}, {}], first: 0, seed: "people" };
const NETWORK = /net::ERR|Failed to load resource|fetching the script|Failed to fetch/;
const drop = (_, response) => response.destroy();
const release = (page) => page.evaluate(() => globalThis.release ?? 1);

async function secondRelease() {
  const folder = test.info().outputPath("second");
  await buildSite(folder, { banner: "globalThis.release = 2;" });
  return folder;
}

test("after one visit, everything works with no network", async ({ table, page, host, site, excused }) => {
  excused.push(NETWORK);
  await expect(page.getByText("Ready offline")).toBeVisible();
  host.meddle = drop;
  await table.open(`${site}?from=home-screen`);
  await table.tap("How to play", "The full rules", "Close", "Riders", "Close", "Trophies", "Close", "Design a course");
  await expect(page.getByText("Two riders take about")).toBeVisible();
  await table.tap("Share", "Close", "Print", "Close", "Courses", "Close");
  for (const mode of MODES) {
    await table.call("start", { ...PEOPLE, mode });
    await table.tap("Roll");
  }
  await table.call("load", playUntil({}).save);
  await table.tap("Watch again", "The story of the game", "Close", "Back", "Menu", "Settings");
  await page.getByLabel("Français").click();
  await expect(page.getByRole("dialog")).toContainText("Réglages");
  await expect(table.alert).toHaveCount(0);
});

test("Chromium finds it installable, and the button asks the browser", async ({ table, page, context }) => {
  await expect(page.getByText("Ready offline")).toBeVisible();
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event("beforeinstallprompt"), { prompt: () => Object.assign(window, { asked: true }) }),
    ),
  );
  await table.tap("Install");
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test.describe("on an iPad", () => {
  test.use({
    hasTouch: true,
    userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/16.4 Safari/605.1.15",
  });

  test("a hint tells how to keep the game", async ({ table, page }) => {
    await table.tap("Keep it on this device");
    await expect(page.getByRole("dialog")).toContainText(/Home Screen.*online.*Export/);
  });
});

test("a new release is offered, never forced, and resumes the race", async ({ table, page, host }) => {
  await expect(page.getByText("Ready offline")).toBeVisible();
  await table.call("start", PEOPLE);
  await table.tap("Roll");
  host.publish("/games/derby/", await secondRelease());
  await setHidden(page, false);
  await expect(page.getByText("A new version is ready.")).toBeVisible();
  await table.tap("Roll", "Menu", "How to play", "Close");
  expect(await release(page)).toBe(1);
  const save = await table.call("save");
  await Promise.all([page.waitForEvent("load"), table.tap("Update")]);
  await table.ready();
  expect([await release(page), await table.call("save")]).toEqual([2, save]);
});

for (const [kind, spoil] of Object.entries({
  "half fetched": (host) =>
    Object.assign(host, { meddle: (path, response) => path.includes("/worker-") && drop(path, response) }),
  "mixed with a stale file": (host, old) => host.files.set("/games/derby/derby-days.js", old),
})) {
  test(`an update that is ${kind} leaves the old release whole`, async ({ table, page, host, excused }) => {
    excused.push(NETWORK, /integrity/);
    await expect(page.getByText("Ready offline")).toBeVisible();
    const old = host.files.get("/games/derby/derby-days.js");
    host.publish("/games/derby/", await secondRelease());
    spoil(host, old);
    const fate = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      if (installing.state === "installing")
        await new Promise((done) => installing.addEventListener("statechange", done));
      return installing.state;
    });
    expect(fate).toBe("redundant");
    host.meddle = drop;
    await table.reload();
    await table.call("load", inPhase({ mode: "show" }, "risk").save);
    await table.tap("Hint");
    await expect(page.locator(".tip")).toContainText("of the 6 faces");
    expect(await release(page)).toBe(1);
  });
}

test("one copy's service worker leaves other copies and other caches alone", async ({
  table,
  page,
  host,
  site,
  excused,
}) => {
  excused.push(NETWORK);
  await expect(page.getByText("Ready offline")).toBeVisible();
  await page.evaluate(() => caches.open("theirs"));
  await table.open(host.publish("/games/", await secondRelease()));
  await expect(page.getByText("Ready offline")).toBeVisible();
  host.meddle = drop;
  await table.open(site);
  expect([await release(page), await page.evaluate(() => caches.has("theirs"))]).toEqual([1, true]);
});

test.describe("a host's mistakes", () => {
  const fileLike = (host, start) => [...host.files.keys()].find((path) => path.includes(`/${start}`));
  const serveAs = (host, ending, type, change = (body) => body) => {
    host.meddle = (path, response) =>
      path.endsWith(ending) && response.writeHead(200, { "content-type": type }).end(change(host.files.get(path)));
  };

  test("wasm of the wrong type, or gzipped with no header, still loads", async ({ page, site, host }) => {
    serveAs(host, ".wasm", "text/plain", gzipSync);
    await (await new Table(page).open(site)).tap("Play", "Roll");
  });

  const FATAL = {
    "missing wasm": [(host) => host.files.delete(fileLike(host, "rules-")), /rules-\w+\.wasm.*upload all/],
    "a page in place of the wasm": [
      (host) => host.files.set(fileLike(host, "rules-"), "<!doctype html>"),
      /rules-\w+\.wasm/,
    ],
    "scripts served as text": [(host) => serveAs(host, ".js", "text/plain"), /derby-days\.js.*text\/javascript/],
    "a missing app.js": [(host) => host.files.delete(fileLike(host, "app.js")), /app\.js/],
    "a policy against wasm": [
      (host) => Object.assign(host.headers, { "content-security-policy": "default-src 'self'" }),
      /wasm-unsafe-eval/,
    ],
  };
  for (const [mistake, [make, message]] of Object.entries(FATAL)) {
    test(`${mistake} gets an alert that says what to do`, async ({ page, site, host, excused }) => {
      excused.push(NETWORK, /MIME type|Content Security Policy/);
      make(host);
      await page.goto(site);
      await expect(page.getByRole("alert")).toContainText(message);
    });
  }

  test("a missing part is named when it is asked for, and play goes on", async ({ page, site, host, excused }) => {
    excused.push(NETWORK, /bad-precaching-response|integrity/);
    host.files.delete(fileLike(host, "designer-"));
    const table = await new Table(page).open(site);
    await table.tap("Design a course");
    await expect(table.alert).toContainText(/designer-\w+\.js/);
    await table.tap("Play", "Roll");
  });
});
