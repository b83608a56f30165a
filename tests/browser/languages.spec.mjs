import { LANGUAGES, readLanguages } from "../../scripts/lib/languages.mjs";
import { expect, PEOPLE, SHORT, Table, test } from "./fixtures.mjs";

const WORDS = Object.fromEntries((await readLanguages()).map((words) => [words.code, words]));
const languagesFetched = (host) => host.requests.flatMap((path) => /\/([a-z]{2})-\w{8}\.js$/.exec(path)?.[1] ?? []);
const middleOf = (part) => part.boundingBox().then(({ x, width }) => x + width / 2);

/** Presses each by script, which needs no pause to tell it from a double tap. */
async function go(table, ...names) {
  for (const name of names) await table.button(name).dispatchEvent("click");
}

const playOut = (table) => table.playOut((control) => control.dispatchEvent("click"));

for (const [code, { menu, more }] of Object.entries(WORDS))
  test.describe(`in the language ${code}`, () => {
    test.use({ locale: code, viewport: { width: 640, height: 520 } });

    test("a pony is fed and dressed in the Stable, and rides a whole game of the Tour", async ({ table, page }) => {
      const { stable, tour } = more;
      await go(table, menu.stable, stable.newPony, stable.pages.care, stable.tools.apple);
      await go(table, stable.pages.pony, stable.choices.mint);
      await expect(table.button(stable.choices.mint)).toHaveAttribute("aria-pressed", "true");
      await go(table, stable.toYard, stable.toHome, menu.tour);
      // The map, like the course, is never mirrored.
      const [first, last] = [table.button(tour.places.showground), table.button(tour.closed(tour.places.stadium))];
      expect(await middleOf(first)).toBeLessThan(await middleOf(last));
      await table.tap(tour.events["first-jumps"]);
      await playOut(table);
      await go(table, tour.onwards);
      await expect(table.button(tour.ridden(tour.events["first-jumps"]))).toBeVisible();
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  });

test.describe("in an Austrian browser", () => {
  test.use({ locale: "de-AT", viewport: { width: 360, height: 640 } });

  test("the game is German, and each language is picked by its own name, as one file", async ({
    table,
    page,
    host,
  }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    expect(languagesFetched(host)).toEqual(["de"]);
    await go(table, WORDS.de.menu.grownUps);
    const names = {
      en: "English",
      es: "Español",
      fr: "Français",
      it: "Italiano",
      pl: "Polski",
      ja: "日本語",
      ar: "العربية",
    };
    for (const [code, name] of Object.entries(names)) {
      await page.getByRole("radio", { name }).waitFor();
      const before = host.requests.length;
      await page.getByRole("radio", { name }).dispatchEvent("click");
      await expect(page.getByRole("group", { name: WORDS[code].more.settings.language })).toBeVisible();
      expect(host.requests.slice(before).filter((path) => path.endsWith(".js"))).toHaveLength(code === "en" ? 0 : 1);
    }
    await table.reload();
    await expect(table.button(WORDS.ar.menu.play)).toBeVisible();
  });

  test("a game that cannot load says so in German", async ({ page, host, site, excused }) => {
    excused.push(/404/);
    host.files.delete("/games/derby/derby-days.js");
    await page.goto(site);
    await expect(page.getByRole("alert")).toHaveText(WORDS.de.more.start.cannotLoad(`${site}derby-days.js`));
  });
});

test("English fetches nothing of another language", async ({ table, host }) => {
  await table.tap("Play", "Roll");
  expect(host.requests.filter((path) => /no-script|cannot-load/.test(path))).toEqual([]);
  expect(languagesFetched(host)).toEqual([]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("every language says so", async ({ page, site }) => {
    await page.goto(site);
    const sentences = LANGUAGES.slice(1).map((code) => WORDS[code].more.start.noScript);
    await expect(page.frameLocator("iframe").locator("p")).toHaveText(sentences);
  });
});

test.describe("in Arabic", () => {
  test.use({ locale: "ar-EG", viewport: { width: 800, height: 600 } });
  const { menu, game, more, errors, ask } = WORDS.ar;

  test("controls run from the right and the course from the left, through a whole game", async ({ table, page }) => {
    await page.evaluate(() => {
      window.spoken = [];
      speechSynthesis.speak = (utterance) => {
        window.spoken.push([utterance.lang.slice(0, 2), utterance.text]);
        utterance.onend();
      };
    });
    await go(table, menu.readAloud);
    await table.call("start", { ...PEOPLE, riders: [{ name: "Ada" }, {}], course: SHORT });
    expect(await page.evaluate(() => window.spoken)).toContainEqual(["ar", ask.roll("Ada")]);
    const chips = page.locator(".chip");
    expect(await middleOf(chips.first())).toBeGreaterThan(await middleOf(chips.last()));
    expect(await middleOf(table.button(game.roll))).toBeLessThan(400);
    await table.expectAllInView();
    await go(table, game.menu);
    await expect(table.button(game.asText).locator(".icon")).toHaveCSS("transform", "matrix(-1, 0, 0, 1, 0, 0)");
    await go(table, game.carryOn);
    await playOut(table);
    await expect(page.getByRole("heading").last()).toContainText("مبروك");

    await go(table, more.results.watch);
    const [back, on] = [table.button(more.replay.previous), table.button(more.replay.next)];
    expect(await middleOf(back)).toBeLessThan(await middleOf(on));
    await expect(on.locator(".icon")).toHaveCSS("transform", "none");
    await expect(page.getByRole("slider")).toHaveCSS("direction", "ltr");
  });

  test("an engine that cannot start says why in Arabic", async ({ page, site }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(site);
    await expect(new Table(page).alert).toHaveText(errors["no-wasm"]());
  });
});
