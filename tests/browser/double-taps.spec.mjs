// Every control on every screen is tapped twice, as a child does, and must act once.

import { openDevice, overMqtt, source } from "../support/device.mjs";
import { seeded } from "../support/games.mjs";
import { startRelay } from "../support/relay.mjs";
import { SCREENS } from "../support/screens.mjs";
import { expect, sample, test } from "./fixtures.mjs";

test.use({ viewport: { width: 1010, height: 640 } });

/** Runs in the page. Each screen is made afresh for each control, and most of that is painting which nobody looks at. */
function paintNothing() {
  for (const name of ["fill", "stroke", "fillRect", "fillText", "strokeText", "drawImage"])
    CanvasRenderingContext2D.prototype[name] = () => {};
}

/** Runs in the page: a new element, on the storage of a used device, brought to a screen by script. */
async function reach({ texts, screen }) {
  document.querySelector("derby-days")?.remove();
  await new Promise((done) => setTimeout(done));
  localStorage.clear();
  Object.assign(localStorage, texts);
  const settings = Object.keys(texts).find((key) => key.endsWith("settings"));
  localStorage[settings] = JSON.stringify({ ...JSON.parse(texts[settings]), odds: false, ...screen.settings });
  const element = Object.assign(document.createElement("derby-days"), { requestFullscreen: async () => {} });
  for (const [name, value] of Object.entries({ "storage-key": "/games/derby/", speed: screen.speed ?? "instant" }))
    element.setAttribute(name, value);
  if (screen.relay) element.setAttribute("relay", screen.relay);
  document.body.append(element);
  await element.ready;
  const root = element.shadowRoot;
  const find = async (selector, wanted = () => true) => {
    for (;;) {
      const found = [...root.querySelectorAll(selector)].findLast(wanted);
      if (found) return found;
      await new Promise((done) => setTimeout(done, 10));
    }
  };
  if (screen.save) await element.load(screen.save);
  if (screen.link) await element.openLink(screen.link);
  for (const name of screen.taps ?? [])
    (await find('button:not([aria-disabled="true"])', (each) => (each.ariaLabel ?? each.textContent) === name)).click();
  await find(screen.shows);
  if (screen.act) element.act(screen.act);
  // The taps that got past the guard, by their time, since a label passes its click on to its box.
  window.reached = new Map();
  root.addEventListener(
    "click",
    ({ target }) => Object.assign(window, { usable: !target.closest('[aria-disabled="true"]') }),
    true,
  );
  root.addEventListener(
    "click",
    ({ isTrusted, timeStamp }) => isTrusted && window.reached.set(timeStamp, window.usable),
  );
  const all = root.querySelectorAll("button, label:has(input:not([type=text])), .frame > .board, .veil");
  window.controls = [...all].filter(
    (each) =>
      each.checkVisibility({ visibilityProperty: true }) &&
      !each.closest(screen.except ? `[inert], ${screen.except}` : "[inert]"),
  );
  return window.controls.length;
}

/** Runs in the page: brings a control into view, and says where it is. */
function aim(index) {
  const control = window.controls[index];
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const spot = control.matches(".veil") ? { x: x + 5, y: y + 5 } : { x: x + width / 2, y: y + height / 2 };
  // On home, the pony stands in the middle of the board.
  const repeats = control.getRootNode().elementFromPoint(spot.x, spot.y).matches(".repeats");
  return { ...spot, name: control.ariaLabel ?? control.textContent, repeats: repeats || control.matches(".repeats") };
}

const closers = [];
test.afterEach(() => Promise.all(closers.splice(0).map((close) => close())));

async function withRelay(screen, origin) {
  const { url, close } = await startRelay({ origins: [origin] });
  closers.push(close);
  if (!screen.invited) return { ...screen, relay: url };
  const other = openDevice(overMqtt(url));
  closers.unshift(other.close);
  const secret = other.host({ riders: [{}, {}] }, [1]);
  return { ...screen, relay: url, link: `#${source.encodeInvitation(secret)}` };
}

for (const [index, [name, listed]] of Object.entries(SCREENS).entries()) {
  test(`on ${name}, a double tap on any control acts once`, async ({ club, page, context, host }) => {
    test.slow();
    const screen = listed.relay ? await withRelay(listed, host.origin) : listed;
    await page.addInitScript(paintNothing);
    await club("<style>derby-days { position: fixed; inset: 0; height: 100% }</style>");
    await page.evaluate(() => Object.assign(window, { print() {} }));
    page.on("filechooser", () => {});
    const pick = seeded(index);
    const devtools = await context.newCDPSession(page);
    // Each tap carries its own time, so a slow machine does not part the two.
    const tap = async (x, y, time) => {
      for (const type of ["mousePressed", "mouseReleased"])
        await devtools.send("Input.dispatchMouseEvent", {
          type,
          x,
          y,
          button: "left",
          buttons: Number(type === "mousePressed"),
          clickCount: 1,
          timestamp: time / 1000,
        });
    };
    const texts = JSON.parse(sample("used-storage.json"));
    const count = await page.evaluate(reach, { texts, screen });
    expect(count).toBeGreaterThan(1);
    for (let control = 0; control < count; control++) {
      if (control) await page.evaluate(reach, { texts, screen });
      const { x, y, name, repeats } = await page.evaluate(aim, control);
      const [time, gap] = [Date.now(), 120 + pick(181)];
      await tap(x, y, time);
      await page.waitForTimeout(Math.max(0, time + gap - Date.now()));
      await tap(x + pick(13) - 6, y + pick(13) - 6, time + gap);
      const reached = await page.evaluate(() => [...window.reached.values()]);
      expect(reached.length, name).toBeGreaterThanOrEqual(repeats ? 2 : 1);
      expect(reached.filter(Boolean).length, name).toBeLessThanOrEqual(repeats ? 2 : 1);
    }
  });
}
