import { existsSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { exportSite } from "../../cli/export.mjs";
import { dist } from "../../scripts/lib/project.mjs";
import { buildSite } from "../../scripts/lib/site.mjs";
import { launch } from "../support/chromium.mjs";
import { inPhase, MODES, playUntil } from "../support/games.mjs";
import { startHost } from "../support/host.mjs";
import { watchOffers } from "../support/offers.mjs";
import { venueShown } from "../support/venues.mjs";
import { expect, setHidden, Table, test } from "./fixtures.mjs";

const PEOPLE = { riders: [{}, {}], first: 0, seed: "people" };
const NETWORK = /net::ERR|Failed to load resource|fetching the script|Failed to fetch/;
const NOT_WHOLE = /could not be fetched whole/;
const drop = (_, response) => response.destroy();
const release = (page) => page.evaluate(() => globalThis.release ?? 1);

const ready = (page) => expect(page.getByText("Ready offline")).toBeVisible();
const cacheNames = (page) => page.evaluate(() => caches.keys());
const fileLike = (host, start) => [...host.files.keys()].find((path) => path.includes(`/${start}`));

/** Removes from every cache the files whose addresses match. */
function evict(page, pattern) {
  return page.evaluate(async (pattern) => {
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) if (pattern.test(request.url)) await cache.delete(request);
    }
  }, pattern);
}

async function expectToWorkOffline(table, host) {
  await ready(table.page);
  host.meddle = drop;
  await table.reload();
  await table.tap("How to play", "The full rules");
}

async function update(table) {
  await Promise.all([table.page.waitForEvent("load"), table.tap("Update")]);
  await table.ready();
}

/** Built once in each worker. */
async function secondRelease() {
  const folder = join(test.info().project.outputDir, `second-release-${process.pid}`);
  if (!existsSync(folder)) await buildSite(folder, { banner: "globalThis.release = 2;" });
  return folder;
}

test.use({ serviceWorkers: "allow" });

test("after one visit, everything works with no network", async ({ table, page, host, site, excused }) => {
  excused.push(NETWORK);
  await ready(page);
  host.meddle = drop;
  await table.open(`${site}?from=home-screen`);
  await table.tap("How to play", "The full rules", "Close", "Riders", "Close", "Trophies", "Close", "Design a course");
  await table.tap("For grown-ups");
  await expect(page.getByText("Two riders take about")).toBeVisible();
  await table.tap("Share", "Close", "Print", "Close", "Courses", "Close");
  for (const mode of MODES) {
    await table.call("start", { ...PEOPLE, mode });
    await table.tap("Roll");
  }
  await table.call("start", PEOPLE);
  for (const venue of ["countryside", "seaside", "mountains", "castle", "stadium"]) {
    await table.element.evaluate((element, venue) => element.setAttribute("venue", venue), venue);
    await expect.poll(() => venueShown(table)).toBe(venue);
  }
  await table.call("load", playUntil({}).save);
  await table.tap("Watch again", "The story of the game", "Close", "Back", "Menu", "Grown-ups");
  await page.getByLabel("Français").click();
  await expect(page.getByRole("dialog")).toContainText("Langue");
  expect(await page.evaluate(async () => (await document.fonts.load('1em "Derby Days"', "Zoë Łoś")).length)).toBe(3);
  await expect(table.alert).toHaveCount(0);
});

test("the page that is kept follows the host's relay, there and back", async ({ table, page, host, excused }) => {
  excused.push(NETWORK);
  const folder = test.info().outputPath("exported");
  await ready(page);
  for (const relay of ["/relay", undefined]) {
    await exportSite(dist, folder, relay);
    host.publish("/games/derby/", folder);
    // Playwright's own scripts count as a player's touch.
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "userActivation", { value: {}, configurable: true }),
    );
    await page.reload();
    await expect(page.locator(relay ? 'derby-days[relay="/relay"]' : "derby-days:not([relay])")).toBeAttached();
    await ready(page);
  }
  await expectToWorkOffline(table, host);
});

test("Chromium finds it installable", async ({ site }) => {
  // The whole browser, since the headless shell finds no fault with any page.
  const browser = await launch();
  try {
    const page = await browser.newPage({ locale: "en-GB", serviceWorkers: "allow" });
    await page.goto(site);
    await ready(page);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  } finally {
    await browser.close();
  }
});

test("the Install button asks the browser", async ({ table, page }) => {
  await ready(page);
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event("beforeinstallprompt"), { prompt: () => Object.assign(window, { asked: true }) }),
    ),
  );
  await table.tap("Grown-ups", "Install");
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test("a new release is offered, never forced, and resumes the race", async ({ table, page, host }) => {
  await ready(page);
  await table.call("start", PEOPLE);
  await table.tap("Roll");
  host.publish("/games/derby/", await secondRelease());
  await setHidden(page, false);
  await expect(page.getByText("A new version is ready.")).toBeVisible();
  await table.tap("Roll", "Menu", "How to play", "The full rules", "Close");
  expect(await release(page)).toBe(1);
  const save = await table.call("save");
  await update(table);
  expect([await release(page), await table.call("save")]).toEqual([2, save]);
});

for (const [kind, spoil] of Object.entries({
  "half fetched": (host) =>
    Object.assign(host, { meddle: (path, response) => path.includes("/worker-") && drop(path, response) }),
  "mixed with a stale file": (host, old) => host.files.set("/games/derby/derby-days.js", old),
})) {
  test(`an update that is ${kind} leaves the old release whole`, async ({ table, page, host, excused }) => {
    excused.push(NETWORK, NOT_WHOLE);
    await ready(page);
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
  await ready(page);
  const theirs = ["theirs", `workbox-precache-v2-${host.origin}/`];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), theirs);
  await table.open(host.publish("/games/", await secondRelease()));
  await ready(page);
  host.meddle = drop;
  await table.open(site);
  expect(await release(page)).toBe(1);
  expect(await cacheNames(page)).toEqual(expect.arrayContaining(theirs));
});

test("a cache that was cleared is not called ready, and refills", async ({ table, page, host, excused }) => {
  excused.push(NETWORK);
  await ready(page);
  host.meddle = drop;
  await evict(page, /how-to-/);
  await setHidden(page, false);
  await expect(page.getByText("Ready offline")).toBeHidden();
  host.meddle = null;
  await setHidden(page, false);
  await ready(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await table.reload();
  await expectToWorkOffline(table, host);
});

test("with half a cache and a newer release on the host, the page opens and offers the update", async ({
  table,
  page,
  host,
  excused,
}) => {
  excused.push(NETWORK);
  await ready(page);
  host.publish("/games/derby/", await secondRelease());
  await evict(page, /chunk-/);
  await table.reload();
  await update(table);
  await expectToWorkOffline(table, host);
  expect(await release(page)).toBe(2);
});

test("a tab keeps its release while another updates, and no longer", async ({ table, page, context, host, site }) => {
  await ready(page);
  host.publish("/games/derby/", await secondRelease());
  const other = await new Table(await context.newPage()).open(site);
  await update(other);
  await ready(other.page);
  await table.tap("How to play", "The full rules", "Close");
  expect([await release(page), await release(other.page)]).toEqual([1, 2]);
  expect(await cacheNames(page)).toHaveLength(2);
  await update(table);
  await expect.poll(() => setHidden(page, false).then(() => cacheNames(page))).toHaveLength(1);
});

test("it takes over from the first release, whose tabs keep their parts", async ({ page, context, host, site }) => {
  // What the first release left in a browser: Workbox's names, and a worker that answers no questions.
  host.files.set("/games/derby/index.html", "<!doctype html>");
  host.files.set(
    "/games/derby/sw.js",
    `oninstall = (event) => event.waitUntil(caches.open("workbox-precache-v2-" + registration.scope).then((cache) =>
      cache.put("how-to-X6NHEE3X.js?__WB_REVISION__=1", new Response("export default 'old part'", {
        headers: { "content-type": "text/javascript", vary: "Accept" },
      }))));
    onactivate = (event) => event.waitUntil(clients.claim());`,
  );
  await page.goto(site);
  await page.evaluate(() => navigator.serviceWorker.register("sw.js").then(() => navigator.serviceWorker.ready));
  host.publish("/games/derby/", dist);
  const other = await new Table(await context.newPage()).open(site);
  await expect(other.button("Update")).toBeVisible();
  await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting.postMessage("update"));
  await ready(other.page);
  expect(await page.evaluate(async () => (await import("./how-to-X6NHEE3X.js")).default)).toBe("old part");
  await Promise.all([page.close(), other.reload()]);
  await expect
    .poll(() => setHidden(other.page, false).then(() => cacheNames(other.page)))
    .toEqual([expect.stringContaining("derby-days")]);
});

test("it works offline from a host that sends Vary and redirects index.html", async ({ page, host, site, excused }) => {
  excused.push(NETWORK);
  host.headers.vary = "Accept";
  host.meddle = (path, response) => {
    if (response.req.url.endsWith("index.html")) return response.writeHead(308, { location: "./" }).end();
    return (
      path.endsWith(".css") &&
      response.writeHead(200, { vary: "*", "content-type": "text/css" }).end(host.files.get(path))
    );
  };
  await expectToWorkOffline(await new Table(page).open(site), host);
});

test("a fault of the host is named until it is mended, and a dropped network is none", async ({
  page,
  host,
  site,
  excused,
}) => {
  excused.push(NETWORK, NOT_WHOLE, /MIME type/);
  const offers = await watchOffers(page);
  const [part, worker, style] = ["designer-", "sw.js", "style.css"].map((start) => fileLike(host, start));
  const answer = (file, status, type, body) => (path, response) =>
    path === file && response.writeHead(status, { "content-type": type }).end(body);
  const faults = [
    ["altered", part, 200, "text/javascript", `${host.files.get(part).subarray(0, -1)} `],
    ["no-worker", worker, 404, "text/plain"],
    ["missing", part, 404, "text/plain"],
    ["no-worker", worker, 200, "text/plain", host.files.get(worker)],
    ["missing", part, 200, "text/html", "<!doctype html>"],
  ];
  const table = new Table(page);
  const returnUntil = (expected) =>
    expect.poll(() => setHidden(page, false).then(async () => (await offers()).at(-1))).toMatchObject(expected);
  for (const [index, [cause, file, ...rest]] of faults.entries()) {
    // The part never arrives, or an install that began under the last fault could succeed under this one.
    host.meddle = (path, response) => answer(file, ...rest)(path, response) || (path === part && drop(path, response));
    if (index === 0) await table.open(site);
    await returnUntil({ offline: false, trouble: { cause, file: host.origin + file } });
  }
  host.meddle = null;
  await returnUntil({ offline: true, trouble: undefined });

  // A page in place of a file that has no digest must not be kept either.
  await evict(page, /style\.css/);
  host.meddle = answer(style, 200, "text/html", "<!doctype html>");
  await returnUntil({ offline: false, trouble: { cause: "missing", file: host.origin + style } });
  host.meddle = (path, response) => path === style && drop(path, response);
  await returnUntil({ offline: false, trouble: undefined });
});

test.describe("a host's mistakes", () => {
  const serveAs = (host, ending, type, change = (body) => body) => {
    host.meddle = (path, response) =>
      path.endsWith(ending) && response.writeHead(200, { "content-type": type }).end(change(host.files.get(path)));
  };

  test("wasm of the wrong type, or gzipped with no header, still loads", async ({ page, site, host }) => {
    serveAs(host, ".wasm", "text/plain", gzipSync);
    await (await new Table(page).open(site)).tap("Play", "Roll");
  });

  test("wasm that is redirected to another origin still loads", async ({ page, site, host }) => {
    const other = await startHost();
    other.publish("/games/derby/", dist);
    [host.headers, other.headers] = [{}, { "access-control-allow-origin": "*" }];
    host.meddle = (path, response) =>
      path.endsWith(".wasm") && response.writeHead(302, { location: other.origin + path }).end();
    try {
      await new Table(page).open(site);
      await ready(page);
    } finally {
      other.close();
    }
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
    excused.push(NETWORK, NOT_WHOLE);
    host.files.delete(fileLike(host, "designer-"));
    const table = await new Table(page).open(site);
    await table.tap("Design a course");
    await expect(table.alert).toContainText(/designer-\w+\.js/);
    await table.tap("Play", "Roll");
  });
});
