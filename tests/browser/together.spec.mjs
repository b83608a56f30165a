// Real browsers at one party, through the built-in relay. tests/node/party*.test.mjs have the protocol.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { launchOptions } from "../support/chromium.mjs";
import { startServed } from "../support/served.mjs";
import { rideTogether } from "../support/together.mjs";
import { test as base, expect, PEOPLE, SHORT, Table } from "./fixtures.mjs";

const SAMPLE = JSON.parse(readFileSync(new URL("../samples/v3/party.json", import.meta.url)));
const ROLL = { type: "roll" };

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  served: async ({}, use) => {
    const served = await startServed();
    await use(served);
    await served.stop();
  },
  /** Opens an address on another device. */
  visit: async ({ browser, excused }, use) => {
    const [contexts, problems] = [[], []];
    await use(async (address, prepare) => {
      const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
      contexts.push(context);
      context.on("weberror", (failure) => problems.push(failure.error().stack));
      context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      const page = await context.newPage();
      await prepare?.(page);
      return new Table(page).open(address);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(problems.filter((problem) => !excused.some((pattern) => pattern.test(problem)))).toEqual([]);
  },
});

// A name that is not localhost's makes a page insecure, as a tablet's is on a home network.
test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, "--host-resolver-rules=MAP tablet.test 127.0.0.1"] },
});

const failureOf = (table, method, argument) =>
  table.element.evaluate(
    (element, [method, argument]) => element[method](argument).catch(({ code }) => code),
    [method, argument],
  );

async function expectAccessible({ page }) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`)).toEqual([]);
}

const ride = (tables, count) =>
  rideTogether(
    tables.map(({ element }) => element),
    count,
  );

test("two browsers ride a whole game from one link, through a reload and a restart of the relay", async ({
  page,
  served,
  visit,
  excused,
}) => {
  test.slow();
  excused.push(/WebSocket connection/);
  const tablet = `http://tablet.test:${served.port}`;
  await served.stop();
  await served.start("--origin", tablet);
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  const host = await new Table(page).open(served.site);
  await host.call("start", {
    riders: [{}, { bot: "novice" }, { bot: "champion" }],
    course: SHORT,
    seed: "two",
    first: 0,
  });
  await host.tap("Menu", "Play together");
  await expect(host.element.getByRole("checkbox").nth(1)).toBeChecked();
  expect(sockets).toEqual([]);
  await host.tap("Invite");
  await expect(host.element.locator(".qr")).toBeVisible();
  await expectAccessible(host);
  const link = await host.element.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toMatch(new RegExp(`^${tablet}/#d3[a-zA-Z0-9]{29}$`));

  const guest = await visit(link);
  expect(await guest.page.evaluate(() => [isSecureContext, crypto.subtle])).toEqual([false, undefined]);
  await guest.button("Join").waitFor();
  await guest.reload();
  await expect(guest.element.locator(".seat")).toHaveCount(3);
  await expectAccessible(guest);
  await guest.tap("Join");
  for (const table of [host, guest]) await expect(table.element.getByRole("img", { name: "Connected" })).toBeVisible();
  await expect(host.element.getByRole("dialog")).toHaveCount(0);
  await expect(guest.element.locator(".theirs")).toBeVisible();
  await expect(host.element.locator(".theirs")).toBeHidden();
  await expectAccessible(guest);
  await expect(guest.page).toHaveURL(`${tablet}/`);

  await ride([host, guest], 4);
  await guest.reload();
  await guest.tap("Cheer", "Well done");
  await expect(host.element.locator(".bubble")).toBeVisible();
  await guest.expectAllInView();
  await ride([host, guest], 8);
  await served.stop();
  await expect(guest.element.getByText("The relay cannot be reached")).toBeVisible();
  await served.start("--origin", tablet);
  await ride([host, guest]);
  const record = await host.record();
  expect(await guest.record()).toEqual(record);

  await guest.tap("Play again");
  await expect.poll(async () => (await host.record()).setup.seed).not.toBe(record.setup.seed);
  expect((await host.record()).setup).toEqual((await guest.record()).setup);
  await host.tap("Menu", "Play together", "Stop playing together", "Stop playing together");
  await expect(guest.element.getByText("Playing together has ended")).toBeVisible();
  expect(sockets).toEqual(sockets.map(() => `ws://127.0.0.1:${served.port}/relay`));
});

test("a script invites, hears the other device, and is refused its seat", async ({ page, served, visit, excused }) => {
  excused.push(/ERR_FAILED/);
  const host = await new Table(page).open(served.site);
  expect(await failureOf(host, "invite", [1])).toBe("no-game");
  await host.call("start", { ...PEOPLE, riders: [{ name: "Zoë" }, {}] });
  expect(await failureOf(host, "invite", [2])).toBe("bad-argument");
  const link = await host.call("invite", [1]);
  await host.call("act", ROLL);
  expect(await failureOf(host, "act", ROLL)).toBe("not-your-turn");

  // The relay's client fails to load at first, as it would with no network.
  const guest = await visit(served.site, (page) => page.route(/mqtt-/, (route) => route.abort(), { times: 1 }));
  await guest.call("start", { ...PEOPLE, seed: "mine" });
  await guest.call("act", ROLL);
  const mine = await guest.record();
  await guest.call("openLink", link);
  await expect(guest.element.getByRole("dialog")).toContainText("The game that you have in play is kept");
  await expect(guest.element.getByRole("dialog")).not.toContainText("Zoë");
  await guest.tap("Join");
  await host.element.evaluate((element) => {
    window.heard = new Promise((resolve) => element.addEventListener("derby-change", ({ detail }) => resolve(detail)));
  });
  expect(await failureOf(guest, "act", { ...ROLL, faces: [6] })).toBe("bad-action");
  await guest.call("act", ROLL);
  const heard = await page.evaluate(() => window.heard);
  expect([heard.events[0].rider, heard.state]).toEqual([1, await guest.state()]);

  await guest.tap("Menu", "Back to the last game");
  expect(await guest.record()).toEqual(mine);
  await host.call("act", ROLL);
  await host.press(host.element.getByRole("button", { name: /is away/ }));
  await host.press(host.element.getByRole("button", { name: /Away$/ }));
  await host.tap("The computer", "Carry on");
  await expect.poll(async () => (await host.state()).turns).toEqual([2, 2]);
});

test("every mode is ridden to the same end, with the guest's own pony and at the host's venue", async ({
  page,
  served,
  visit,
}) => {
  test.slow();
  await page.setViewportSize({ width: 390, height: 844 });
  const host = await new Table(page).open(served.site);
  await host.element.evaluate((element) => element.setAttribute("venue", "seaside"));
  const [[name, sampled]] = Object.entries(SAMPLE.texts);
  const child = JSON.stringify({ ...JSON.parse(sampled), style: { coat: "bay" } });
  const guest = await visit(served.site, (page) =>
    page.addInitScript(([name, text]) => localStorage.setItem(name, text), [`derby-days:%2F:${name}`, child]),
  );
  const occasionOf = ({ page }) =>
    page.evaluate(() => {
      const read = (name) => JSON.parse(localStorage[`derby-days:%2F:${name}`]);
      return read(`games/${read("playing").game}`).occasion;
    });
  for (const mode of ["pairs", "team", "show", "steeple"]) {
    const course = mode === "steeple" ? { finish: 24, hurdles: [8] } : { finish: 12, hurdles: [2] };
    await host.call("start", { ...PEOPLE, mode, course });
    await guest.call("openLink", await host.call("invite", [1]));
    const face = host.element.locator(".chip > div > canvas").nth(1);
    const drawn = () => face.evaluate((canvas) => canvas.toDataURL());
    const plain = await drawn();
    await guest.tap("Join");
    await expect.poll(async () => (await drawn()) === plain).toBe(false);
    await ride([host, guest]);
    expect(await guest.record(), mode).toEqual(await host.record());
    expect((await occasionOf(host)).entrants[1]).toEqual({ style: JSON.parse(child).style });
    expect((await occasionOf(guest)).venue).toBe("seaside");
  }
});

test("a parent invites from Riders, and is told that a link on localhost goes nowhere", async ({ page, served }) => {
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  const host = await new Table(page).open(served.site);
  await host.tap("Riders", "Play together");
  await host.button("Invite").waitFor();
  expect(await host.state()).toBe(null);
  expect(requests.filter((path) => /mqtt|^\/relay$/.test(path))).toEqual([]);
  expect(await (await page.request.get(`${served.site}sw.js`)).text()).not.toContain("mqtt-");
  await host.tap("Invite");
  await expect(host.element.getByText("This link works only on this computer")).toBeVisible();
  expect((await host.record()).setup.riders.map(({ bot }) => bot)).toEqual([undefined, undefined]);
  await expect.poll(() => requests.some((path) => path.startsWith("/mqtt-"))).toBe(true);
});

test("with no relay nothing is offered, and Grown-ups says what is needed", async ({ table }) => {
  await table.call("start", PEOPLE);
  expect(await failureOf(table, "invite", [1])).toBe("no-relay");
  await table.element.evaluate((element) => element.setAttribute("relay", "https://example.org/relay"));
  expect(await failureOf(table, "invite", [1])).toBe("no-relay");
  await table.element.evaluate((element) => element.removeAttribute("relay"));
  await table.tap("Menu", "Grown-ups");
  await expect(table.element.getByText("this site needs a relay")).toBeVisible();
  await expect(table.button("Play together")).toHaveCount(0);
  await table.call("openLink", SAMPLE.link);
  await expect(table.element.getByRole("dialog")).toContainText("This page has no relay");
});
