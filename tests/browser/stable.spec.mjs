import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, PREFIX, sample, store, stored, Table, test, watchActivity } from "./fixtures.mjs";

const NAMES = ["Zoë", "<img src=x onerror=f()>", "مريم", "W".repeat(24)];
const MINT = [0xa9, 0xe8, 0xcd];

const entry = (name, date, style = {}) =>
  JSON.stringify({ name, ponyName: "Pip", style, claims: [], removed: false, changed: {}, date, version: 1 });

async function house(page, names, style) {
  for (const [index, name] of names.entries()) await store(page, `children/c${index}`, entry(name, index, style));
}

const children = async (page) =>
  Object.entries(await stored(page))
    .filter(([key]) => key.startsWith(`${PREFIX}children/`))
    .map(([, text]) => JSON.parse(text));

/** Presses each by script, which needs no pause to tell it from a double tap. */
async function go(table, ...names) {
  for (const name of names) await table.button(name).dispatchEvent("click");
}
const ZOE = /Zoë.* and .*Pip/;

/** Whether any of these canvases has a patch of this colour. */
const shows = (canvases, colour) =>
  canvases.evaluateAll(
    (all, colour) =>
      all.some((canvas) => {
        if (!canvas.width) return false;
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        let count = 0;
        for (let at = 0; at < data.length; at += 4)
          if (colour.every((value, part) => Math.abs(data[at + part] - value) < 3)) count++;
        return count > 20;
      }),
    colour,
  );

test("a new pony is dressed and named, and is then seen so on the board, the scores, the podium and a replay", async ({
  table,
  page,
}) => {
  await go(table, "Stable", "New pony", "Dress your pony", "Mint", "Dress yourself", "Skin tone 7");
  await expect(table.button("Skin tone 7")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => shows(page.locator(".live"), MINT)).toBe(true);
  await go(table, /change the names/, "Biscuit");
  await page.getByRole("textbox", { name: "Your name" }).fill("Zoë");
  await go(table, "Done");
  expect(await children(page)).toMatchObject([
    { name: "Zoë", ponyName: "Biscuit", style: { coat: "mint", skin: "tone7" } },
  ]);

  await go(table, "Ride", "Roll");
  const board = page.locator(".frame > .board");
  await expect.poll(() => shows(board, MINT), "the board").toBe(true);
  await expect.poll(() => shows(page.locator(".chip canvas"), MINT), "the scores").toBe(true);
  await table.playOut((control) => control.dispatchEvent("click"));
  await expect.poll(() => shows(page.locator(".podium canvas"), MINT), "the podium").toBe(true);
  await go(table, "Watch again");
  await page.locator(".graph").waitFor();
  await expect.poll(() => shows(board, MINT), "the replay").toBe(true);

  await go(table, "Back", "Menu", "Stable", /Zoë/, "Your wall", "Bow");
  await expect(table.button("1 rosette")).toBeVisible();
  expect((await children(page))[0].style.ribbon).toBe("bow");
  await go(table, /^Ball: /);
  await expect(page.getByRole("dialog").getByRole("img", { name: "1 of 2 done" })).toBeVisible();
});

test("a pony is cared for by a drag or a key, and rests 10 s later", async ({ page, site }) => {
  await page.clock.install();
  await watchActivity(page);
  const table = await new Table(page).open(site);
  await house(page, ["Zoë"]);
  await go(table, "Stable", ZOE);
  const [told, pony] = [page.locator(".own-stall [role=status]"), table.button(/^Tickle/)];
  const { x, y, width, height } = await pony.boundingBox();
  await table.button("Brush").hover();
  await page.mouse.down();
  for (const along of [0.1, 0.6, 0.1]) await page.mouse.move(x + width * along, y + height * 0.65, { steps: 3 });
  await page.mouse.up();
  await expect(told).toHaveText(/Look how .*Pip.* shines!/);

  await page.keyboard.press("Tab");
  await expect(table.button("Wash")).toBeFocused();
  await page.keyboard.press("Enter");
  for (let step = 0; step < 40; step++) await page.clock.fastForward(250);
  await expect(told).toHaveText(/Bubbles/);
  const { calls, notes } = await page.evaluate(() => ({ ...window.activity, audio: null }));
  expect(notes).toBeGreaterThan(0);
  await page.clock.runFor(30_000);
  expect(await page.evaluate(() => window.activity.calls)).toBe(calls);
});

test("with reduced motion the pony answers without moving its feet", async ({ table, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await house(page, ["Zoë"]);
  await go(table, "Stable", ZOE);
  const pony = table.button(/^Tickle/);
  const { x, y, width, height } = await pony.boundingBox();
  await page.clock.pauseAt(Date.now() + 60_000);
  const part = (from, to) =>
    page.locator(".live").evaluate(
      (canvas, box) =>
        canvas
          .getContext("2d")
          .getImageData(...box)
          .data.join(),
      [x, y + height * from, width, height * (to - from)],
    );
  const [face, feet] = [await part(0.3, 0.35), await part(0.9, 0.95)];
  await pony.dispatchEvent("click");
  for (let step = 0; step < 5; step++) await page.clock.fastForward(100);
  expect([face === (await part(0.3, 0.35)), feet === (await part(0.9, 0.95))]).toEqual([false, true]);
});

test("released rosettes go to a namesake, and the others can be claimed and given back", async ({ table, page }) => {
  await page.evaluate((texts) => Object.assign(localStorage, texts), JSON.parse(sample("used-storage.json")));
  await table.reload();
  await go(table, "Menu", "New game", "Stable", "New pony");
  const offers = page.locator(".claims li");
  await offers.first().waitFor();
  const count = await offers.count();
  const won = async () => Number.parseInt(await page.locator(".rosette-board").getAttribute("aria-label"), 10) || 0;
  await go(table, /change the names/);
  await page.getByRole("textbox", { name: "Your name" }).fill("zoë");
  await go(table, "Done");
  await expect(offers).toHaveCount(count - 1);
  const byName = await won();
  expect(byName).toBeGreaterThan(0);
  await go(table, /^Mine/);
  await expect(offers).toHaveCount(count - 2);
  await go(table, /change the names/, "Grown-ups", /^Give back/, "Done");
  await expect(offers).toHaveCount(count - 1);
  expect(await won()).toBe(byName);
});

test("a postcard is saved as a picture, and shared where the device can", async ({ table, page }) => {
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ type, size }] }) => Object.assign(window, { shared: { type, size } });
  });
  await house(page, ["Zoë"], { coat: "mint" });
  await go(table, "Stable", ZOE, "Your wall", "Postcard");
  expect(await shows(page.getByRole("img", { name: /^A postcard of Pip/ }), MINT)).toBe(true);
  const [download] = await Promise.all([page.waitForEvent("download"), go(table, "Save")]);
  expect(download.suggestedFilename()).toMatch(/^derby-days-postcard-[\d-]+\.png$/);
  const png = readFileSync(await download.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1800, 1200]);
  await go(table, "Share");
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ type: "image/png", size: png.length });
});

test("twelve fill the stable, another tab follows each change, and a removal is undone", async ({
  table,
  page,
  context,
  site,
}) => {
  await house(page, [...NAMES, ..."ABCDEFGH"]);
  await go(table, "Stable");
  const doors = page.locator(".stall-doors button");
  await expect(doors).toHaveText([...NAMES, ..."ABCDEFGH"]);
  await expect(table.element.locator("img")).toHaveCount(0);
  await go(table, ZOE);

  const other = await new Table(await context.newPage()).open(site);
  await go(other, "Stable", ZOE, "Dress your pony", "Mint");
  await expect.poll(() => shows(page.locator(".live"), MINT)).toBe(true);
  await go(other, /change the names/, "Grown-ups", "Remove from the stable");
  await expect(doors).toHaveText([...NAMES.slice(1), ..."ABCDEFGH", "New pony"]);
  await go(table, "Put a pony back", /Zoë/);
  await expect(other.button(ZOE)).toBeVisible();
  expect((await children(page)).find(({ name }) => name === "Zoë")).toMatchObject({
    removed: false,
    style: { coat: "mint" },
  });
});

test("a damaged child is reported and kept, and costs no other", async ({ table, page }) => {
  await house(page, ["Zoë"]);
  const damaged = entry("Sam", 1).slice(0, 40);
  await store(page, "children/c1", damaged);
  await go(table, "Stable");
  await expect(table.alert).toContainText("damaged");
  await expect(page.locator(".stall-doors button")).toHaveText(["Zoë", "New pony"]);
  expect(Object.values(await stored(page))).toContain(damaged);
});

test("every control is in reach at every size, and axe finds nothing", async ({ table, page }) => {
  test.slow();
  const used = JSON.parse(readFileSync(new URL("../samples/v3/storage-stable.json", import.meta.url)));
  for (const [name, text] of Object.entries(used)) if (name.startsWith("games/")) await store(page, name, text);
  await house(page, NAMES);
  const axe = async () => {
    const { violations } = await new AxeBuilder({ page })
      .options({ rules: { "target-size": { enabled: true } } })
      .analyze();
    expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`))).toEqual([]);
  };
  const inReach = async () => {
    for (const size of ["820×1180", "390×844", "360×640", "844×390", "480×360", "320×240", "1180×820"]) {
      const [width, height] = size.split("×").map(Number);
      await page.setViewportSize({ width, height });
      await expect(() => table.expectAllInView(), size).toPass({ timeout: 5000, intervals: [50] });
    }
  };
  await go(table, "Stable");
  await page.locator(".yard").waitFor();
  await axe();
  await go(table, ZOE);
  await page.locator(".crates").waitFor();
  await inReach();
  await axe();
  for (const taps of [["Dress your pony", "Hats"], ["Your wall"], ["Postcard"], ["Close", /change the names/]]) {
    await go(table, ...taps);
    await axe();
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("it opens for the first time with no network", async ({ table, page, host, excused }) => {
    excused.push(/net::ERR|Failed to load resource|fetching the script|Failed to fetch/);
    await expect(page.getByText("Ready offline")).toBeVisible();
    host.meddle = (_, response) => response.destroy();
    await table.reload();
    await go(table, "Stable", "New pony", "Your wall", "Postcard");
    await expect(page.getByRole("img", { name: /^A postcard/ })).toBeVisible();
    await expect(table.alert).toHaveCount(0);
  });
});
