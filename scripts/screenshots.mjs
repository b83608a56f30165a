// Makes the pictures in docs, and the app's icons, from the real game.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, devSite } from "./lib/project.mjs";
import { root } from "./lib/run.mjs";
import { MOMENTS, perform, SCREENS, setUp, tap } from "./lib/scenes.mjs";
import { openStudio } from "./lib/studio.mjs";
import { animatedWebp } from "./lib/webp.mjs";

const ICONS = { 180: "icon", 192: "icon", 512: "icon", maskable: "maskable" };
const TABLET = [1180, 820];
const FILM = { size: [708, 492], frameMs: 80, frames: 76 };

await build({ development: true });
const studio = await openStudio(devSite);
const pictures = join(root, "docs", "pictures");

/** @param {string} name @param {(page: import("@playwright/test").Page) => Promise<unknown>} stage */
async function photograph(name, stage) {
  const page = await studio.open(TABLET);
  await stage(page);
  await page.clock.runFor(500);
  await page.screenshot({ path: join(pictures, `${name}.jpg`), quality: 85, animations: "disabled" });
  await page.close();
}

async function filmJump() {
  const page = await studio.open(TABLET);
  const devtools = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, width: TABLET[0], height: TABLET[1], scale: FILM.size[0] / TABLET[0] };
  const stills = [];
  await setUp(page, MOMENTS.jump);
  for (let frame = 0; frame < FILM.frames; frame++) {
    if (frame === 6) await tap(page, "Roll");
    const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 35, clip });
    stills.push(Buffer.from(data, "base64"));
    await page.clock.runFor(FILM.frameMs);
  }
  writeFileSync(join(pictures, "jump.webp"), animatedWebp(stills, FILM.size, FILM.frameMs));
  await page.close();
}

const sheet = await studio.browser.newPage();
await sheet.goto(`${studio.site}contact-sheet.html`);
for (const [name, id] of Object.entries(ICONS)) {
  const data = await sheet.locator(`#${id}`).evaluate((/** @type {HTMLCanvasElement} */ art, size) => {
    const icon = Object.assign(document.createElement("canvas"), { width: size, height: size });
    Object.assign(icon.getContext("2d") ?? {}, { imageSmoothingQuality: "high" });
    icon.getContext("2d")?.drawImage(art, 0, 0, size, size);
    return icon.toDataURL();
  }, Number(name) || 512);
  writeFileSync(
    join(root, "www", "app", "page", "static", `icon-${name}.png`),
    Buffer.from(data.split(",")[1], "base64"),
  );
}

for (const name of ["home", "steeple", "prizes", "stall", "tour"]) await photograph(name, SCREENS[name]);
await photograph("horseshoe", (page) => perform(page, MOMENTS.horseshoe).then(() => page.clock.runFor(1960)));
await photograph("designer", async (page) => {
  await tap(page, "Design a course");
  await page.locator(".designer").waitFor();
});
await filmJump();
await studio.close();
