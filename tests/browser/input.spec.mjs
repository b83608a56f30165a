import { findMoment, inPhase } from "../support/games.mjs";
import { expect, PEOPLE, Table, test } from "./fixtures.mjs";

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  /** Gives a function that moves fingers: each call lists those that go down, or those that come up. */
  async function fingers(page) {
    const devtools = await page.context().newCDPSession(page);
    return (type, touchPoints, time = Date.now()) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 });
  }

  test("controls and the board work while a thumb rests on the screen, and the thumb does nothing", async ({
    table,
    page,
  }) => {
    const touch = await fingers(page);
    const thumb = { id: 0, x: 4, y: 400 };
    let time = Date.now() - 10_000;
    const tap = async (locator, gap = 1000) => {
      const finger = { id: 1, ...(await centreOf(locator)) };
      time += gap;
      await touch("touchStart", [thumb, finger], time);
      await touch("touchEnd", [finger], time + 50);
    };
    await table.call("start", PEOPLE);
    await touch("touchStart", [thumb], time);
    await tap(table.button("Roll"));
    await expect(table.button("Roll")).toBeEnabled();
    await tap(table.button("Roll"), 150);
    expect((await table.state()).turns).toEqual([1, 0]);
    await tap(table.button("Menu"));
    await tap(table.button("Grown-ups"));
    await tap(page.getByLabel("Show the chances"));
    await touch("touchEnd", [], time + 1000);
    await expect(page.getByLabel("Show the chances")).toBeChecked();
  });

  test("a double tap that skips the winning move does not play again", async ({ table, page }) => {
    const touch = await fingers(page);
    const { save, action } = findMoment({}, (_, events) => events.at(-1).type === "finish");
    await table.call("load", save);
    await table.call("act", action);
    const spot = await centreOf(table.button("Play again"));
    await table.ready("normal");
    await table.call("load", save);
    await table.begin(action);
    const time = Date.now();
    for (const gap of [0, 250]) {
      await touch("touchStart", [spot], time + gap);
      await touch("touchEnd", [], time + gap + 30);
      await expect(page.locator(".podium")).toBeVisible();
    }
    await page.waitForTimeout(500);
    expect((await table.state()).phase).toBe("over");
  });
});

test("straight after a tap, a key, a script and a control beside it all count", async ({ table, page }) => {
  await table.tap("Riders", "Add a rider", "Add a rider", "Rider 3", "Remove rider 3");
  await page.keyboard.press("Enter");
  await expect(page.locator(".rider")).toHaveCount(2);
  await table.tap("Add a rider");
  await table.button("Add a rider").evaluate((add) => add.click());
  await expect(page.locator(".rider")).toHaveCount(4);
  await table.tap("Close");
  const { x, y } = await table.button("Team ride").boundingBox();
  await page.mouse.click(x - 20, y + 50);
  await page.mouse.click(x + 10, y + 50);
  await expect(table.button("Team ride")).toHaveAttribute("aria-pressed", "true");
});

test("the keys that the game uses are its own, and all others reach a slide deck", async ({ club, page }) => {
  const [table] = await club('<derby-days speed="instant"></derby-days>');
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keypress", "keyup"]) {
      document.addEventListener(type, (event) => {
        window.heard.push(event.key);
        event.preventDefault();
      });
    }
  });
  const heardOf = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => [...new Set(window.heard.splice(0))]);
  };
  await table.tap("Riders");
  await table.press(page.getByLabel("Name of rider 1"));
  expect(await heardOf(..."ann bx", "Backspace", "ArrowLeft", "Tab", "Escape")).toEqual([]);
  await table.tap("Play");
  expect((await table.record()).setup.riders[0].name).toBe("ann b");
  await table.call("load", inPhase({ rails: Array(8).fill(1) }, "rail").save);
  expect(await heardOf("ArrowRight", "n", "9", "PageDown", "Escape", "3")).toEqual(["n", "9", "PageDown", "Escape"]);
  await expect(table.button("Roll")).toBeEnabled();
  expect(await heardOf("Space", "ArrowRight")).toEqual(["ArrowRight"]);
});

test("a sheet holds the focus and gives it back, and then Space rolls, as it does after a reload", async ({
  table,
  page,
}) => {
  await table.call("start", PEOPLE);
  await table.button("Menu").press("Enter");
  const visited = new Set();
  for (const key of [...Array(14).fill("Tab"), ...Array(14).fill("Shift+Tab")]) {
    await page.keyboard.press(key);
    visited.add(await page.locator(".sheet :focus").evaluate((control) => control.ariaLabel ?? control.textContent));
  }
  expect([...visited]).toEqual(expect.arrayContaining(["Close", "Carry on", "New game", "Sound"]));
  await page.keyboard.press("Escape");
  await expect(table.button("Menu")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(page.getByRole("dialog")).toBeHidden();
  await table.reload();
  await page.keyboard.press("Space");
  expect((await table.state()).turns).toEqual([1, 1]);
});

test("on our own page Back closes a sheet, and once it is closed leaves the site", async ({ page, site, host }) => {
  host.files.set("/before.html", "");
  await page.goto(`${host.origin}/before.html`);
  const table = await new Table(page).open(site);
  await table.tap("Grown-ups", "Close", "How to play", "The full rules");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await table.tap("Riders", "Play");
  await page.waitForFunction(() => history.state === null);
  await page.goBack();
  await expect(page).toHaveURL(/before\.html/);
});

test("an embed and a frame leave their host's history alone", async ({ club, page, site }) => {
  const [embed] = await club(
    `<derby-days style="height: 300px"></derby-days><iframe src="${site}" width="800" height="400"></iframe>`,
  );
  const length = await page.evaluate(() => history.length);
  for (const table of [embed, new Table(page, page.frameLocator("iframe").locator("derby-days"))]) {
    await table.tap("Grown-ups");
    await expect(table.element.getByRole("dialog")).toBeVisible();
  }
  expect(await page.evaluate(() => [history.length, history.state])).toEqual([length, null]);
});

test.describe("with real dice", () => {
  test.beforeEach(async ({ table, page }) => {
    await table.tap("Grown-ups");
    await table.press(page.getByLabel("We throw a real die"));
  });

  test("Take back clears a wrong first face, and only then the move before", async ({ table }) => {
    for (const rival of [{}, { bot: "novice" }]) {
      await table.call("start", { mode: "steeple", dice: 2, riders: [{}, rival], seed: "dice" });
      await table.tap("6", "Take back", "1", "2");
      await expect(table.button("6")).toBeEnabled();
      const before = await table.state();
      expect(before.positions[0]).toBe(3);
      await table.tap("5", "Take back");
      expect(await table.state()).toEqual(before);
      await table.tap("Take back");
      expect((await table.state()).positions).toEqual([0, 0]);
    }
  });

  test("a quick second face counts, by tap or key, and a third key is not kept for the next rider", async ({
    table,
    page,
  }) => {
    await table.call("start", { mode: "steeple", dice: 2, riders: [{}, {}] });
    for (const face of ["1", "6"]) await page.mouse.click(...Object.values(await centreOf(table.button(face))));
    await expect(table.button("2")).toBeEnabled();
    await table.tap("2");
    await table.element.evaluate(async ({ shadowRoot }) => {
      for (const key of "34") {
        shadowRoot.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        for (let turn = 0; turn < 20; turn++) await null;
      }
    });
    expect((await table.state()).positions).toEqual([7, 5]);
    await expect(page.locator(".prompt")).toContainText("the first one");
  });

  test("there is a way back from Go for it to Wait, and digits enter faces", async ({ table, page }) => {
    await table.call("start", { ...PEOPLE, mode: "show" });
    await page.keyboard.press("4");
    await table.tap("Go for it", "Take back", "Wait");
    await expect(table.button("Horseshoe")).toBeEnabled();
    await page.keyboard.press("5");
    expect((await table.record()).actions).toEqual([
      { type: "roll", faces: [4] },
      { type: "wait" },
      { type: "roll", faces: ["horseshoe"] },
    ]);
  });

  test("the opening rolls are explained, and people who share a pony take turns at them", async ({ table, page }) => {
    await table.call("start", { mode: "team", riders: [{}], team: { people: ["Zoë", "Léo"] } });
    await table.tap("6");
    await expect(page.locator("[aria-live]")).toHaveText(
      /^Zoë rolls a 6\. Nobody moves yet.*Léo, throw your die.*horseshoe starts\.$/,
    );
  });
});
