import jsQR from "jsqr";
import { playUntil } from "../support/games.mjs";
import { DOUBLE_TAP_MS, expect, PREFIX, Table, test } from "./fixtures.mjs";

const draft = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)).design, `${PREFIX}draft`);
const linkIn = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Reads the QR code in a screenshot of the whole page, with a library that shares nothing with the writer. */
async function scan(page) {
  await page.locator(".qr").waitFor();
  const { width, height } = page.viewportSize();
  const grey = await page.evaluate(
    async (png) => {
      const shot = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
      const context = new OffscreenCanvas(shot.width, shot.height).getContext("2d");
      context.drawImage(shot, 0, 0);
      const greens = context.getImageData(0, 0, shot.width, shot.height).data.filter((_, index) => index % 4 === 1);
      return Array.from(greens, (value) => String.fromCharCode(value)).join("");
    },
    (await page.screenshot({ animations: "disabled" })).toString("base64"),
  );
  return jsQR(
    Uint8ClampedArray.from({ length: grey.length * 4 }, (_, index) => grey.charCodeAt(index >> 2)),
    width,
    height,
  )?.data;
}

test("design a course, scan its code in another profile, and ride it to the finish", async ({
  table,
  page,
  browser,
}) => {
  await table.tap("Design a course", "Surprise me");
  await page.getByLabel("Length of the track").fill("16");
  await page.getByLabel("Name of the course").fill("Zoë’s <b>hill");
  await table.tap("Level 4", "For grown-ups");
  await expect(page.locator(".summary")).toHaveText(/about \d+ turns each, or \d+ minutes?\. The first wins \d\d%/);
  await table.tap("Share");
  const link = await scan(page);
  expect(link).toBe(await linkIn(page));

  const profile = await browser.newContext({ locale: "en-GB" });
  const friend = await new Table(await profile.newPage()).open(`${link}.`);
  await expect(friend.element.getByRole("heading")).toHaveText("Zoë’s <b>hill");
  await friend.tap("Ride it");
  await friend.playOut();
  expect((await friend.record()).setup).toMatchObject(await draft(page));
  expect(friend.page.url()).not.toContain("#");
  await profile.close();
});

test("a hurdle is dragged, a tap adds one, and each is undone as one step", async ({ table, page }) => {
  await table.tap("Design a course", "Level 1");
  const pads = page.locator(".pad:not(.handle)");
  const [from, fourth, fifth] = await Promise.all([0, 3, 4].map((index) => centreOf(pads.nth(index))));
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move((fourth[0] + fifth[0]) / 2, fifth[1], { steps: 12 });
  await page.mouse.up();
  const { course, rails } = await draft(page);
  expect(rails).toEqual([3, 3, 3, 1, 3, 3, 3, 3]);
  expect(course.hurdles.toSpliced(3, 1)).toEqual([7, 10, 16, 21, 24, 30, 31]);
  await page.waitForTimeout(DOUBLE_TAP_MS);
  await page.mouse.click(from[0], from[1] + 20);
  expect((await draft(page)).course.hurdles).toHaveLength(9);
  await table.tap("Undo", "Undo");
  expect((await draft(page)).course.hurdles).toEqual([2, 7, 10, 16, 21, 24, 30, 31]);
});

test("the designer works by keyboard, and keeps its draft", async ({ table, page }) => {
  await table.button("Design a course").press("Enter");
  const handle = page.getByRole("slider", { name: "Hurdle" });
  await expect(handle).toBeFocused();
  for (const key of ["ArrowRight", "ArrowRight", "2"]) await page.keyboard.press(key);
  await expect(handle).toHaveAttribute("aria-valuetext", "Hurdle 1 stands after space 4, at level 2. It costs 3.");
  for (let press = 0; press < 9; press++) await page.keyboard.press("Delete");
  await expect(table.button("Remove this hurdle")).toBeDisabled();
  await table.button("Make it a course for Steeple Chase").press("Enter");
  await table.reload();
  await table.tap("Design a course", "Ride it");
  expect((await table.record()).setup).toMatchObject({ mode: "steeple", course: { finish: 35, hurdles: [31] } });
});

test("the shelf has our courses and the player's, and takes a pasted link", async ({ table, page }) => {
  await table.tap("Design a course", "Courses");
  await table.press(page.getByRole("button", { name: "Little paddock" }));
  await table.tap("For grown-ups");
  await expect(page.locator(".summary")).toContainText("5 minutes");
  await page.getByLabel("Name of the course").fill("Mine");
  await table.tap("Keep", "Share");
  const link = await linkIn(page);
  await table.tap("Close", "Courses", "Remove Mine", "Put back Mine");
  await expect(page.getByRole("button", { name: /^Mine/ })).toBeVisible();
  for (const [text, message] of [
    [link.slice(0, -3), "cut short"],
    [link.replace(/.$/, (last) => (last === "a" ? "b" : "a")), "altered"],
  ]) {
    await page.getByLabel("Paste a link").fill(text);
    await table.tap("Open");
    await expect(table.alert).toContainText(message);
  }
  await page.getByLabel("Paste a link").fill(`Try this (${link}&utm_source=chat)!`);
  await table.tap("Open");
  await expect(page.getByRole("dialog", { name: "Mine" })).toBeVisible();
});

test("a link never replaces a game in progress without asking", async ({ table, page }) => {
  await table.tap("Design a course", "For grown-ups", "Share");
  const link = await linkIn(page);
  await table.call("start", { mode: "steeple", riders: [{}, {}] });
  await table.tap("Roll");
  const save = await table.call("save");
  await page.goto(link);
  await table.tap("Ride it", "Cancel");
  expect(await table.call("save")).toBe(save);
  await table.tap("Ride it", "Ride it", "Menu", "Back to the last game");
  expect(await table.call("save")).toBe(save);
});

test("a shared game has names only when asked, and goes through the share sheet", async ({ table, page }) => {
  await page.evaluate(() =>
    Object.assign(navigator, { share: async ({ url }) => Object.assign(window, { sent: url }) }),
  );
  await table.call("load", playUntil({ riders: [{ name: "Zoë" }, { name: "Sam" }] }).save);
  await table.tap("Watch again", "Share", "Send");
  const unnamed = await page.evaluate(() => window.sent);
  await table.press(page.getByLabel("Include the riders’ names"));
  for (const [link, names] of [
    [await scan(page), ["Zoë", "Sam"]],
    [unnamed, ["Conker", "Pebble"]],
  ]) {
    await page.goto("about:blank");
    await table.open(link);
    await expect(page.locator(".replay .chip bdi")).toHaveText(names);
  }
});

test("the embed snippet starts a game on its course", async ({ table, page, host }) => {
  await table.tap("Design a course", "Surprise me");
  await page.getByLabel("Name of the course").fill(`It's "<&amp;>"`);
  await table.tap("For grown-ups", "Share");
  const design = await draft(page);
  host.files.set("/games/index.html", (await page.locator(".snippet").inputValue()).replace("derby-days/", "derby/"));
  await table.open(`${host.origin}/games/`);
  expect((await table.record()).setup).toMatchObject(design);
});

test("a course prints on one page of A4 or Letter, and leaves the page as it was", async ({ table, page }) => {
  await table.tap("Design a course", "For grown-ups", "Print");
  await page.locator(".preview").waitFor();
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
    expect(pdf).toContain("/Width 1860");
  }
  await table.tap("Close");
  expect(
    await page.evaluate(() => [document.adoptedStyleSheets.length, document.documentElement.children.length]),
  ).toEqual([0, 2]);
});
