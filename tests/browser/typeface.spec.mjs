import { dist } from "../../scripts/lib/project.mjs";
import { startHost } from "../support/host.mjs";
import { expect, PEOPLE, script, Table, test } from "./fixtures.mjs";

test.use({ serviceWorkers: "block" });

const cutsFetched = (host) => host.requests.flatMap((path) => /font-(\w+)-/.exec(path)?.[1] ?? []);

/** The fonts that Chromium really draws these words in, as a control of the game would have them. */
async function fontsOf({ page, element }, words) {
  await element.evaluate(({ shadowRoot }, words) => {
    window.sample?.remove();
    window.sample = Object.assign(document.createElement("span"), { textContent: words });
    shadowRoot.querySelector(".frame").append(window.sample);
    window.sample.getBoundingClientRect();
    return document.fonts.ready.then(() => {});
  }, words);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("DOM.getDocument");
  await devtools.send("CSS.enable");
  const { result } = await devtools.send("Runtime.evaluate", { expression: "sample" });
  const node = await devtools.send("DOM.requestNode", { objectId: result.objectId });
  const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", node);
  return [...new Set(fonts.map(({ isCustomFont }) => (isCustomFont ? "ours" : "the device's")))];
}

const expectFonts = (table, words, ...fonts) => expect.poll(() => fontsOf(table, words)).toEqual(fonts);

test("English fetches one cut of the typeface, once, and accents fetch theirs when needed", async ({ table, host }) => {
  await table.call("start", PEOPLE);
  await table.tap("Roll");
  await expectFonts(table, "It’s Ada: 12 faults!", "ours");
  expect(cutsFetched(host)).toEqual(["basic"]);
  await expectFonts(table, "«Cœur» Zoë, Größe, ¿Añil? Però", "ours");
  expect(cutsFetched(host)).toEqual(["basic", "western"]);
  await expectFonts(table, "Zażółć gęślą jaźń", "ours");
  await expectFonts(table, "Маша", "the device's");
});

test("two games declare the typeface once, and a host's own font wins", async ({ club, page }) => {
  const [plain, themed] = await club('<derby-days></derby-days><derby-days style="--derby-font: serif"></derby-days>');
  await expectFonts(plain, "Roll", "ours");
  await expectFonts(themed, "Roll", "the device's");
  expect(await page.evaluate(() => document.fonts.size)).toBe(3);
});

test("the typeface comes from another origin, though the policy allows no fonts", async ({ page, host, excused }) => {
  excused.push(/font.*Content Security Policy/);
  const other = await startHost();
  other.headers = { "access-control-allow-origin": "*" };
  const folder = other.publish("/derby/", dist);
  host.headers = { "content-security-policy": `default-src 'self' ${folder} 'wasm-unsafe-eval'; font-src 'none'` };
  host.files.set("/index.html", `<!doctype html>${script(folder)}<derby-days></derby-days>`);
  await expectFonts(await new Table(page).open(host.origin), "Zoë", "ours");
  other.close();
});

for (const [fault, answer] of [
  ["never arrives", () => true],
  ["is missing", (response) => response.writeHead(404).end()],
]) {
  test(`a typeface that ${fault} holds nothing up`, async ({ page, host, site, excused }) => {
    excused.push(/404/);
    host.meddle = (path, response) => path.endsWith(".woff2") && answer(response);
    await page.goto(site, { waitUntil: "domcontentloaded" });
    const table = new Table(page);
    await table.ready();
    await table.tap("Play", "Roll");
    await expect(table.alert).toHaveCount(0);
  });
}
