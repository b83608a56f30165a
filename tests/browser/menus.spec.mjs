// Home, Little ones and Grown-ups.

import { playUntil } from "../support/games.mjs";
import { expect, store, storedJson, test } from "./fixtures.mjs";

const countAlong = async (page) => (await storedJson(page, "settings")).countAlong;

test("Little ones is one tap to a short, low course with counting, and one tap back", async ({ table, page }) => {
  await expect(table.button("Little ones")).toHaveAttribute("aria-pressed", "false");
  await table.tap("Little ones", "Riders", "Add a rider", "Play");
  expect(await countAlong(page)).toEqual([0, 2]);
  expect((await table.record()).setup).toMatchObject({ course: { finish: 26 }, rails: [1, 1, 1, 1] });
  await table.reload();
  await table.tap("Menu", "New game", "Steeple Chase");
  await expect(table.button("Little ones")).toHaveAttribute("aria-pressed", "true");
  await table.tap("Play");
  expect((await table.record()).setup.course.finish).toBe(36);
  await table.tap("Menu", "New game", "Derby Days", "Little ones", "Play");
  expect(await countAlong(page)).toEqual([]);
  expect((await table.record()).setup).toMatchObject({ course: { finish: 35 }, rails: Array(8).fill(3) });
});

test("counting along follows a person from pony to pony, and leaves with them", async ({ table, page }) => {
  const pick = async (seat, name) => {
    await table.tap(`Rider ${seat + 1}`);
    await table.press(page.getByRole("radio", { name }));
  };
  await table.tap("Riders", "Add a rider");
  await table.press(page.getByLabel("Count along, rider 3"));
  await pick(2, "Palomino");
  expect(await countAlong(page)).toEqual([3]);
  await pick(0, "Palomino");
  expect(await countAlong(page)).toEqual([0]);
  await expect(page.getByLabel("Count along, rider 1")).not.toBeChecked();
  await table.tap("Rider 3");
  await expect(page.getByLabel("Count along, rider 3")).toBeChecked();
  await table.tap("Remove rider 3", "Add a rider");
  expect(await countAlong(page)).toEqual([]);
});

test("changing a rider in Pairs keeps those for whom it has no seat", async ({ table, page }) => {
  await table.tap("Riders", "Add a rider", "Add a rider", "Close", "Pairs", "Riders");
  await table.press(page.getByRole("radio", { name: "Palomino" }));
  await table.tap("Close", "Derby Days", "Play");
  expect((await table.record()).setup.riders.map(({ pony }) => pony)).toEqual([3, 1, 2, 0]);
});

test("no page of Riders scrolls on a phone or a tablet, and Play is on each", async ({ table, page }) => {
  await table.tap("Team ride", "Riders", "Add a rider", "Add a rider");
  for (const tab of ["Who", "Course", "Rules", "Team"]) {
    await table.tap(tab);
    for (const [width, height] of [
      [360, 640],
      [667, 375],
      [820, 1180],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      const hidden = await page.locator(".body").evaluate((body) => body.scrollHeight - body.clientHeight);
      expect.soft(hidden, `${tab} at ${width}`).toBe(0);
      await expect(table.button("Play")).toBeInViewport({ ratio: 1 });
    }
  }
});

test("courses that do not fit on one page are on the next", async ({ table, page }) => {
  await table.tap("Design a course", "Keep", "Surprise me", "Keep");
  await table.reload();
  await table.tap("Riders", "Course");
  await expect(page.getByRole("radio")).toHaveCount(6);
  await table.tap("More courses");
  await table.press(page.getByRole("radio"));
  await table.tap("Close", "Riders", "Course");
  await expect(page.getByRole("radio")).toBeChecked();
});

test("one tap on Grown-ups shows the files, even on a phone, and it has the embed code", async ({ table, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await table.tap("Grown-ups");
  for (const name of ["Export everything", "Import a file"])
    await expect(table.button(name)).toBeInViewport({ ratio: 1 });
  await table.tap("Share the chosen course");
  await expect(page.locator(".snippet")).toHaveValue(/"finish":35/);
});

test("a game finished on an earlier day opens on home, and is still the element's game", async ({ table, page }) => {
  await table.call("load", playUntil({}).save);
  const save = await table.call("save");
  await table.reload();
  await expect(page.locator(".podium")).toBeVisible();
  await page.clock.setFixedTime(Date.now() + 24 * 3600_000);
  await table.reload();
  await expect(page.locator(".menu")).toBeVisible();
  expect([(await table.state()).phase, await table.call("save")]).toEqual(["over", save]);
  await table.call("load", save);
  await expect(page.locator(".podium")).toBeVisible();
});

test("text follows the box and the reader's font size, and not the page's", async ({ table, page, context }) => {
  const size = () =>
    page
      .locator(".layer")
      .first()
      .evaluate((layer) => parseFloat(getComputedStyle(layer).fontSize));
  const usual = await size();
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "10px"));
  expect(await size()).toBe(usual);
  await page.setViewportSize({ width: 1920, height: 1080 });
  expect(await size()).toBeGreaterThan(usual * 1.15);
  await page.setViewportSize({ width: 360, height: 640 });
  await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await table.reload();
  expect(await size()).toBeGreaterThan(22);
  await table.expectAllInView();
});

/** Runs in the page: the text that crosses the edge of its control or of the box, and anything that scrolls sideways. */
function misfits({ shadowRoot: root }) {
  const texts = document.createTreeWalker(root.querySelector(".sheet") ?? root, NodeFilter.SHOW_TEXT);
  const found = [...root.querySelectorAll(".body, .toolbox")].filter((each) => each.scrollWidth > each.clientWidth);
  while (texts.nextNode()) {
    const { parentElement: parent } = texts.currentNode;
    const range = new Range();
    range.selectNode(texts.currentNode);
    // What is cut off on purpose counts only as far as it is shown.
    const text = (getComputedStyle(parent).overflowX === "hidden" ? parent : range).getBoundingClientRect();
    const edge = (parent.closest("button, label") ?? root.host).getBoundingClientRect();
    const crosses = text.left < Math.max(0, edge.left) || text.right > Math.min(innerWidth, edge.right) + 0.5;
    if (crosses && text.width > 1) found.push(parent);
  }
  return found.map(({ textContent }) => textContent);
}

const WAYS = {
  "en-GB": ["Riders", "Trophies", "Grown-ups", "Close", "Design a course", "For grown-ups", "Ride it"],
  "fr-FR": ["Cavaliers", "Trophées", "Adultes", "Fermer", "Créer un parcours", "Pour adultes", "En selle"],
};

for (const [locale, [riders, trophies, grownUps, close, design, figures, ride]] of Object.entries(WAYS)) {
  test.describe(locale, () => {
    test.use({ locale });

    test("labels and long names fit on narrow phones", async ({ table, page }) => {
      const name = "W".repeat(24);
      const derby = { course: { name, finish: 14, hurdles: [2] }, rails: [1] };
      const seating = { mode: "team", derby, teamName: name, riders: [0, 1, 2, 3].map((pony) => ({ name, pony })) };
      await store(page, "settings", JSON.stringify({ version: 1, seating }));
      await table.reload();
      const check = async (shows, ...taps) => {
        for (const tap of taps) await table.button(tap).dispatchEvent("click");
        await page.locator(shows).first().waitFor();
        for (const width of [360, 390]) {
          await page.setViewportSize({ width, height: 640 });
          expect.soft(await table.element.evaluate(misfits), `${shows} at ${width}`).toEqual([]);
        }
      };
      await check(".menu .note");
      await table.expectAllInView();
      await check(".rider", riders);
      await table.call("load", playUntil({ riders: [{ name }, { name }] }).save);
      await check(".plank", "Menu", trophies);
      await check(".grown-ups", close, grownUps);
      await check(".figures", close, design, figures);
      await check(".ways", ride, "Menu");
    });
  });
}
