// Every control on every screen is tapped twice, as a child does, and must act once.

import { seeded } from "../support/games.mjs";
import { FULL_PAGE, paintNothing, reach, withRelay } from "../support/reach.mjs";
import { SCREENS } from "../support/screens.mjs";
import { expect, test } from "./fixtures.mjs";

test.use({ viewport: { width: 1010, height: 640 } });

/** Runs in the page: lists a screen's controls, and listens for taps on them. */
function watchControls(screen) {
  const root = document.querySelector("derby-days").shadowRoot;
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
function aim([index, dx, dy]) {
  const control = window.controls[index];
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const spot = control.matches(".veil") ? { x: x + 5, y: y + 5 } : { x: x + width / 2, y: y + height / 2 };
  const under = ({ x, y }) => control.getRootNode().elementFromPoint(x, y)?.closest("button, label");
  // The middle of the board may be at the edge of a control, and a tap on that is meant to count.
  const beside = { x: spot.x + dx, y: spot.y + dy };
  return {
    first: spot,
    second: under(beside) === under(spot) ? beside : spot,
    name: control.ariaLabel ?? control.textContent,
    // On home, the pony stands in the middle of the board.
    repeats: [control, under(spot)].some((each) => each?.matches(".repeats")),
  };
}

const closers = [];
test.afterEach(() => Promise.all(closers.splice(0).map((close) => close())));

for (const [index, [name, listed]] of Object.entries(SCREENS).entries()) {
  test(`on ${name}, a double tap on any control acts once`, async ({ club, page, context, host }) => {
    test.slow();
    const { screen, close } = await withRelay(listed, host.origin);
    closers.push(close);
    await page.addInitScript(paintNothing);
    await club(FULL_PAGE);
    await page.evaluate(() => Object.assign(window, { print() {} }));
    page.on("filechooser", () => {});
    const pick = seeded(index);
    const devtools = await context.newCDPSession(page);
    // Each tap carries its own time, so a slow machine does not part the two.
    const tap = async ({ x, y }, time) => {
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
    const afresh = () => reach(page, screen).then(() => page.evaluate(watchControls, screen));
    const count = await afresh();
    expect(count).toBeGreaterThan(1);
    for (let control = 0; control < count; control++) {
      if (control) await afresh();
      const { first, second, name, repeats } = await page.evaluate(aim, [control, pick(13) - 6, pick(13) - 6]);
      const [time, gap] = [Date.now(), 120 + pick(181)];
      await tap(first, time);
      await page.waitForTimeout(Math.max(0, time + gap - Date.now()));
      await tap(second, time + gap);
      const reached = await page.evaluate(() => [...window.reached.values()]);
      expect(reached.length, name).toBeGreaterThanOrEqual(repeats ? 2 : 1);
      expect(reached.filter(Boolean).length, name).toBeLessThanOrEqual(repeats ? 2 : 1);
    }
  });
}
