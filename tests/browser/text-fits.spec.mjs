// On every screen, in every language, on a small phone and on a tablet, all text fits where it is.

import { readFileSync } from "node:fs";
import { LANGUAGES } from "../../scripts/lib/languages.mjs";
import { FULL_PAGE, paintNothing, reach, withRelay } from "../support/reach.mjs";
import { SCREENS } from "../support/screens.mjs";
import { textFaults } from "../support/text-faults.mjs";
import { expect, test } from "./fixtures.mjs";

const SIZES = [
  { width: 360, height: 640 },
  { width: 1180, height: 820 },
];
/** The names on the used device. */
const TYPED = ["Zoë", "مريم", "Not done yet", "Round the church", "Zoë’s <b>hill"];
/** Each is a test of its own, so that they can run side by side. */
const PARTS = 3;
/** Set it to a folder, to have a picture of each screen there. */
const PICTURES = process.env.PICTURES;

/** They stand in for a device's own fonts, so that the result does not depend on what this one has. */
const FONTS = {
  "noto-sans-arabic/files/noto-sans-arabic-arabic-700-normal.woff2": "U+600-6FF",
  "kosugi-maru/files/kosugi-maru-japanese-400-normal.woff2": "U+3000-9FFF,U+FF00-FFEF",
};

async function prepare(page, host, club) {
  if (!PICTURES) await page.addInitScript(paintNothing);
  await club(FULL_PAGE);
  for (const [file, unicodeRange] of Object.entries(FONTS)) {
    host.files.set(`/${file}`, readFileSync(new URL(`../../node_modules/@fontsource/${file}`, import.meta.url)));
    await page.evaluate(
      async ([file, unicodeRange]) =>
        void document.fonts.add(
          await new FontFace("Derby Days", `url(/${file})`, { unicodeRange, weight: "1 1000" }).load(),
        ),
      [file, unicodeRange],
    );
  }
}

/** Runs in the page. Says whether the same screen came back in that language. */
async function switchTo([code, shows]) {
  const element = document.querySelector("derby-days");
  const root = element.shadowRoot;
  const frame = () => new Promise(requestAnimationFrame);
  element.lang = code;
  const end = Date.now() + 30_000;
  do await frame();
  while (Date.now() < end && (root.querySelector(".frame").lang !== code || !root.querySelector(shows)));
  await document.fonts.ready;
  // Whatever a script places has been placed by the next one.
  await frame();
  return root.querySelector(".frame").lang === code && !!root.querySelector(shows);
}

for (let part = 0; part < PARTS; part++) {
  test(`no text is cut, spills or overlaps, part ${part + 1}`, async ({ page, host, club }) => {
    test.setTimeout(600_000);
    await prepare(page, host, club);
    const found = [];
    // A screen in motion is one of the others.
    const screens = Object.entries(SCREENS).filter(([, { act }], index) => !act && index % PARTS === part);
    for (const [name, listed] of screens) {
      const { screen, close } = await withRelay(listed, host.origin);
      await reach(page, screen);
      for (const size of SIZES) {
        await page.setViewportSize(size);
        for (const code of LANGUAGES) {
          const stayed = await page.evaluate(switchTo, [code, screen.shows]);
          expect(stayed, `${name} outlasts a change to ${code}`).toBe(true);
          const { faults, count } = await page.evaluate(textFaults, TYPED);
          if (PICTURES) await page.screenshot({ path: `${PICTURES}/${code}-${size.width}-${name}.png` });
          found.push(...(count ? faults : ["no text"]).map((fault) => `${name}, ${code}, ${size.width}: ${fault}`));
        }
      }
      close();
    }
    expect(found).toEqual([]);
  });
}

test("each kind of fault is found", async ({ page, host, club }) => {
  await prepare(page, host, club);
  await reach(page, SCREENS.home);
  const FAULTS = {
    "is cut by": ".card span { width: 2em; overflow: hidden; white-space: nowrap }",
    "spills from": ".card span { font-size: 3em }",
    "is broken in": ".card span { width: 2em; overflow-wrap: anywhere }",
    'overlaps "': ".doors .sign { position: fixed; inset: 50% auto auto 0 }",
    "overlaps button": ".doors { translate: 0 -8em }",
  };
  for (const [fault, css] of [["", ""], ...Object.entries(FAULTS)]) {
    await page.evaluate((css) => {
      window.spoiler ??= document.querySelector("derby-days").shadowRoot.appendChild(document.createElement("style"));
      window.spoiler.textContent = css.replace(/(;| })/g, " !important$1");
    }, css);
    const { faults } = await page.evaluate(textFaults, TYPED);
    if (fault) expect(faults.join("\n")).toContain(fault);
    else expect(faults).toEqual([]);
  }
});
