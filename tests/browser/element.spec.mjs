import { dist } from "../../scripts/lib/project.mjs";
import { findMoment, inPhase, playUntil } from "../support/games.mjs";
import { startHost } from "../support/host.mjs";
import { expect, PEOPLE, SHORT, script, Table, test, watchActivity } from "./fixtures.mjs";

// Else it could not be seen that an embed registers none.
test.use({ serviceWorkers: "allow" });

test("methods, state and events", async ({ club, page }) => {
  const [table] = await club('<derby-days speed="instant" storage-key="club"></derby-days>');
  const listen = () => {
    window.heard = [];
    for (const type of ["derby-change", "derby-finish"])
      document.addEventListener(type, ({ detail }) =>
        window.heard.push([type, detail.state.phase, detail.events[0].type]),
      );
  };
  await page.evaluate(listen);
  expect(await table.state()).toBeNull();
  const { save, action } = playUntil({}, (_, events) => events.at(-1).type === "finish");
  await table.call("load", save);
  await table.call("act", action);
  expect(await page.evaluate(() => window.heard)).toEqual([
    ["derby-change", "over", "roll"],
    ["derby-finish", "over", "roll"],
  ]);
  await page.addInitScript(listen);
  await table.reload();
  expect([(await table.state()).phase, await page.evaluate(() => window.heard)]).toEqual(["over", []]);
});

test("a bad call rejects as the engine does, and a bad attribute shows an alert", async ({ club }) => {
  const [table] = await club(`<derby-days setup='{"riders":[{},{}],"dice":2}'></derby-days>`);
  await expect(table.alert).toContainText(/attribute setup.*dice is not an option/);
  const codes = await table.element.evaluate(async (element) => {
    const code = (call) =>
      Promise.resolve()
        .then(call)
        .catch((error) => error.code);
    const before = [await code(() => element.save()), await code(() => element.act({ type: "roll" }))];
    await element.start({ riders: [{}, {}] });
    return [
      ...before,
      await code(() => element.start({})),
      await code(() => element.act({ type: "wait" })),
      await code(() => element.load("{")),
    ];
  });
  expect(codes).toEqual(["no-game", "no-game", "bad-setup", "wrong-phase", "bad-save"]);
  await table.element.evaluate((element) => element.setAttribute("speed", "warp"));
  await expect(table.alert.last()).toContainText('not "warp"');
});

test("attributes act when they change", async ({ club, page }) => {
  const [table] = await club('<div lang="fr-BE"><derby-days></derby-days></div>');
  const set = (name, value) =>
    table.element.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);
  await expect(table.button("Jouer")).toBeVisible();
  await set("setup", JSON.stringify(PEOPLE));
  await table.tap("Lancer");
  await set("lang", "nl");
  await set("speed", "instant");
  await set("muted", "");
  await expect(table.button("Roll")).toBeEnabled();
  await expect(table.button("Sound")).toBeHidden();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await set("storage-key", "late");
  await table.tap("Roll");
  await page.reload();
  await set("storage-key", "late");
  await table.ready();
  expect((await table.record()).actions).toHaveLength(2);
});

test("on loading, a stored unfinished game comes before the setup attribute", async ({ club }) => {
  const [table] = await club(
    `<derby-days storage-key="k" speed="instant" setup='${JSON.stringify(PEOPLE)}'></derby-days>`,
  );
  await table.tap("Roll");
  await table.reload();
  expect((await table.state()).turns).toEqual([1, 0]);
  await table.call("load", playUntil({}).save);
  await table.reload();
  expect((await table.state()).turns).toEqual([0, 0]);
});

test("two elements are independent, share one download, and leave the page alone", async ({ club, page, host }) => {
  const element = `<derby-days speed="instant" setup='${JSON.stringify(PEOPLE)}'></derby-days>`;
  const hostile =
    "<style>* { color: red; font-size: 40px; line-height: 4; letter-spacing: 9px } button { display: none }</style>";
  await page.addInitScript(() => Object.assign(window, { globalsBefore: Object.keys(window) }));
  const [one, two] = await club(`${hostile}<form onsubmit="throw 1"><input autofocus>${element}${element}</form>`);
  await page.keyboard.type("1 2");
  await one.call("load", inPhase({}, "rail").save);
  await page.keyboard.type("3");
  await expect(page.locator("form > input")).toHaveValue("1 23");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await two.tap("Roll");
  expect([(await one.state()).phase, (await two.state()).turns]).toEqual(["rail", [1, 0]]);
  await expect(two.element.locator(".prompt")).toHaveCSS("letter-spacing", "normal");
  expect(host.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  const traces = await page.evaluate(async () => [
    Object.keys(window).filter((key) => !window.globalsBefore.includes(key) && !/^(globalsBefore|__)/.test(key)),
    document.styleSheets.length + document.adoptedStyleSheets.length,
    localStorage.length + sessionStorage.length,
    await navigator.serviceWorker.getRegistrations(),
  ]);
  expect(traces).toEqual([[], 1, 0, []]);
});

test("it has a size of its own, fits the one that it is given, and takes a theme", async ({ club }) => {
  const boxes = ["", "width:320px;height:240px", "height:400px", "--derby-accent:rgb(1,2,3)"];
  const tables = await club(
    `<div style="width:600px">${boxes.map((style) => `<derby-days style="${style}"></derby-days>`).join("")}</div><div style="display:flex;width:340px"><derby-days></derby-days></div>`,
  );
  const sizes = await Promise.all(
    tables.map(({ element }) => element.evaluate((each) => [each.clientWidth, each.clientHeight])),
  );
  expect(sizes).toEqual([
    [600, 400],
    [320, 240],
    [600, 400],
    [600, 400],
    [340, 240],
  ]);
  await expect(tables[3].button("Play")).toHaveCSS("background-color", "rgb(1, 2, 3)");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a drag on the board scrolls the host's page", async ({ club, page, context }) => {
    await club('<derby-days></derby-days><div style="height:3000px"></div>');
    const devtools = await context.newCDPSession(page);
    for (let y = 400; y >= 100; y -= 30) {
      await devtools.send("Input.dispatchTouchEvent", {
        type: y === 400 ? "touchStart" : "touchMove",
        touchPoints: [{ x: 500, y }],
      });
    }
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });
});

test("moving it keeps its game, and removing it releases everything", async ({ club, page, context }) => {
  await watchActivity(page);
  const [table] = await club("<derby-days></derby-days><aside></aside>");
  await table.call("start", { riders: [{}, { bot: "champion" }], first: 0 });
  await table.tap("Roll");
  await expect.poll(() => page.workers().length).toBe(1);
  await table.element.evaluate((element) => document.querySelector("aside").append(element));
  await expect.poll(async () => (await table.state()).turns).toEqual([1, 1]);
  await page.evaluate(() => {
    window.gone = new WeakRef(document.querySelector("derby-days"));
    window.gone.deref().remove();
  });
  await expect.poll(() => page.workers().length).toBe(0);
  await page.waitForTimeout(1000);
  const look = () => page.evaluate(() => [window.activity.calls, window.activity.audio[0].state]);
  const [calls] = await look();
  await page.waitForTimeout(1000);
  expect(await look()).toEqual([calls, "closed"]);
  await page.mouse.click(5, 5);
  const devtools = await context.newCDPSession(page);
  await expect
    .poll(() => devtools.send("HeapProfiler.collectGarbage").then(() => page.evaluate(() => !window.gone.deref())))
    .toBe(true);
});

test("put back later, it goes on where it was", async ({ club }) => {
  const [table] = await club('<derby-days speed="instant"></derby-days>');
  await table.call("start", PEOPLE);
  await table.tap("Roll");
  await table.element.evaluate(async (element) => {
    element.remove();
    await new Promise((done) => setTimeout(done, 50));
    document.body.append(element);
  });
  await table.tap("Roll");
  expect((await table.state()).turns).toEqual([1, 1]);
});

test("from another origin, and in a sandboxed frame, a champion and a hint work with no worker", async ({
  club,
  page,
  host,
}) => {
  const other = await startHost();
  other.headers = { "access-control-allow-origin": "*" };
  const folder = other.publish("/cdn/", dist);
  const element = '<derby-days speed="instant"></derby-days>';
  host.files.set("/club/frame.html", script(folder) + element);
  const frame = (source) => `<iframe sandbox="allow-scripts" width="800" height="560" src="${source}"></iframe>`;
  // A frame of another origin gets no animation frames while it is out of sight.
  await page.setViewportSize({ width: 1700, height: 1800 });
  const [direct] = await club(element + frame("frame.html") + frame(folder), folder);
  const framed = [0, 1].map((index) => new Table(page, page.frameLocator("iframe").nth(index).locator("derby-days")));
  for (const table of [direct, ...framed]) {
    await table.ready();
    await table.call(
      "load",
      findMoment(
        { riders: [{ bot: "champion" }, {}], course: SHORT, rails: [1, 1] },
        ({ phase, rider }) => phase === "rail" && !rider,
      ).save,
    );
    await expect(table.button("Roll")).toBeEnabled();
    await table.call("load", inPhase({ mode: "show" }, "risk").save);
    await table.tap("Hint");
    await expect(table.element.locator(".tip")).toContainText("of the 6 faces");
  }
  other.close();
});
