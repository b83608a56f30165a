// The packed tarball, installed outside the checkout, and what the docs tell people to do with it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { root, tool } from "../../scripts/lib/run.mjs";
import { inPhase, playUntil } from "../support/games.mjs";
import { startHost } from "../support/host.mjs";
import { expect, Table, test } from "./fixtures.mjs";

test.describe.configure({ mode: "default" });

let project;
const run = (command, ...args) => execFileSync(command, args, { cwd: project, encoding: "utf8", stdio: "pipe" });
const node = (...args) => run(process.execPath, ...args);
const write = (name, text) => writeFileSync(join(project, name), text);
const snippets = (page, language) =>
  [...readFileSync(join(root, page), "utf8").matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, "g"))].map(
    (match) => match[1],
  );

const guidesPolicy = () => /`(default-src [^`]+)`/.exec(readFileSync(join(root, "docs", "embedding.md"), "utf8"))[1];

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "derby-days-"));
  // Packed from a copy: some versions of npm build again whatever they are told, under the other tests' feet.
  const manifest = JSON.parse(readFileSync(join(root, "package.json")));
  mkdirSync(join(project, "source"));
  for (const name of manifest.files) cpSync(join(root, name), join(project, "source", name), { recursive: true });
  write("source/package.json", JSON.stringify({ ...manifest, scripts: {} }));
  write("package.json", '{ "type": "module" }');
  run("npm", "install", "--prefer-offline", "--no-audit", `./${run("npm", "pack", "--silent", "./source").trim()}`);
  rmSync(join(project, "source"), { recursive: true });
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("its command serves the game", async ({ page }) => {
  const server = spawn(join(project, "node_modules", ".bin", "derby-days"), ["--host", "127.0.0.1", "--port", "0"]);
  try {
    const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
    await (await new Table(page).open(address)).tap("Play", "Roll");
    await page.close();
  } finally {
    server.kill();
  }
});

test("in Node the element imports, and the example and the docs' scripts play", () => {
  expect(
    node("--input-type=module", "-e", 'import { DerbyDays } from "derby-days"; console.log(typeof DerbyDays)'),
  ).toBe("function\n");
  cpSync(join(root, "examples", "own-bot.mjs"), join(project, "own-bot.mjs"));
  expect(node("own-bot.mjs")).toMatch(/won [12]\d\d of 500/);
  for (const page of ["docs/api.md", "docs/embedding.md"]) {
    write(
      "snippet.mjs",
      snippets(page, "js").find((code) => code.includes("/engine")),
    );
    expect(node("snippet.mjs")).toMatch(/Seat [01] wins/);
  }
});

test("its types accept right use and refuse wrong use, and its manifest names what the element has", () => {
  write(
    "typed.ts",
    `import "derby-days";
    import { Game, type State } from "derby-days/engine";
    const state: State = new Game({ riders: [{ bot: "champion" }] }).state();
    document.querySelector("derby-days")?.start({ mode: "show", riders: [], first: state.rider });
    document.addEventListener("derby-finish", ({ detail }) => detail.state.winners.length);
    // @ts-expect-error
    new Game({ mode: "polo", riders: [] });`,
  );
  expect(node(tool("typescript", "tsc"), "--strict", "--noEmit", "--module", "nodenext", "typed.ts")).toBe("");
  const installed = join(project, "node_modules", "derby-days");
  const [{ members }] = JSON.parse(readFileSync(join(installed, "custom-elements.json"))).modules[0].declarations;
  const declared = readFileSync(join(installed, "types", "app", "element.d.ts"), "utf8").matchAll(
    /^ {4}(?:get )?(\w+)\(/gm,
  );
  expect(members.map(({ name }) => name)).toEqual([...declared].map((match) => match[1]));
});

test("a Vite build takes the wasm, the worker and French along", async ({ page, host }) => {
  write("index.html", '<script type="module" src="main.js"></script><derby-days lang="fr"></derby-days>');
  write("main.js", `${snippets("docs/embedding.md", "js").find((code) => code.includes("/engine"))}`);
  node(tool("vite", "vite"), "build", "--base", "./");
  const told = page.waitForEvent("console");
  const table = await new Table(page).open(host.publish("/app/", join(project, "dist")));
  expect((await told).text()).toMatch(/Seat [01] wins/);
  await table.call("load", inPhase({ mode: "show" }, "risk").save);
  await table.tap("Conseil");
  await expect(page.locator(".tip")).toContainText("sur 6");
  expect([page.workers().length, host.requests.filter((path) => path.includes("/jobs-"))]).toEqual([1, []]);
});

test("the example page runs on an exported site, and keeps its scoreboard", async ({ page, host }) => {
  run("npx", "--offline", "derby-days", "export", "club/derby-days");
  cpSync(join(root, "examples"), join(project, "club"), { recursive: true });
  host.headers = { "content-security-policy": guidesPolicy() };
  await page.goto(`${host.publish("/club/", join(project, "club"))}two-games.html`);
  const table = new Table(page, page.locator("derby-days").last());
  await table.ready();
  await table.playOut();
  await expect(page.locator("#winners li")).toHaveText([/Steeple Chase: (You|Computer) won/]);
  await expect(page.locator("#latest")).toContainText("100");
});

/** Puts the unzipped site, and the guide's own style sheet and script, on each host. */
function publishGuide(...hosts) {
  node(join(root, "scripts", "zip.mjs"), "site.zip");
  const files = {
    ...unzipSync(readFileSync(join(project, "site.zip"))),
    "club.css": snippets("docs/embedding.md", "css")[0],
    "club.js": snippets("docs/embedding.md", "js")[0],
  };
  for (const host of hosts) for (const [name, content] of Object.entries(files)) host.files.set(`/${name}`, content);
}

test("each page of the guide works beside the unzipped site, under the guide's policy", async ({
  page,
  host,
  context,
}) => {
  const other = await startHost();
  publishGuide(host, other);
  await context.grantPermissions(["clipboard-write"]);
  const pages = [...snippets("README.md", "html"), ...snippets("docs/embedding.md", "html")];
  expect(pages.length).toBeGreaterThan(4);
  for (const html of pages) {
    const framed = html.includes("<iframe");
    host.headers = { "content-security-policy": guidesPolicy() + (framed ? `; frame-src ${other.origin}` : "") };
    host.files.set(
      "/index.html",
      `<!doctype html><meta charset="utf-8">${html.replace("https://example.org", other.origin)}`,
    );
    await page.goto(host.origin);
    const table = new Table(page, (framed ? page.frameLocator("iframe") : page).locator("derby-days"));
    await table.ready();
    await expect(table.element.locator(".big, .roll")).toBeVisible();
    if (html.includes("club.css"))
      await expect(table.element.locator(".roll")).toHaveCSS("background-color", "rgb(20, 83, 45)");
    const { save, action } = playUntil({}, (_, events) => events.at(-1).type === "finish");
    await table.call("load", save);
    await table.call("act", action);
    if (html.includes("<output")) await expect(page.locator("output")).toHaveText(/Seat [01] won/);
    if (framed) {
      await table.tap("Watch again", "Share", "Copy the link");
      await expect(table.element.getByText("Copied.")).toBeVisible();
    }
    await expect(table.alert).toHaveCount(0);
  }
  other.close();
});

test("opened from a file, the two-line embed says what it needs", async ({ page, excused }) => {
  excused.push(/^file:|CORS|ERR_FAILED|ERR_FILE/);
  run("npx", "--offline", "derby-days", "export", "local/derby-days");
  for (const doc of ["README.md", "docs/embedding.md"]) {
    write("local/index.html", snippets(doc, "html")[0]);
    await page.goto(pathToFileURL(join(project, "local", "index.html")).href);
    await expect(page.getByText("a web server")).toBeVisible();
  }
});
