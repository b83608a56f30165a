// One scripted game in each of the three browser engines. Run: npm run test:engines

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { dist } from "../../scripts/lib/project.mjs";
import { aptInstall, onPath } from "../../scripts/lib/setup.mjs";
import { launch } from "../support/chromium.mjs";
import { Game } from "../support/games.mjs";
import { POLICY, startHost } from "../support/host.mjs";

const host = await startHost();
host.headers = { "content-security-policy": POLICY };
const site = host.publish("/game/", dist);
host.files.set("/script.js", readFileSync(new URL("script.mjs", import.meta.url)));
after(host.close);

const PLAY = 'import("/script.js").then((script) => script.play())';

function need(program, ...packages) {
  if (!onPath(program)) aptInstall(...packages);
  return onPath(program) ?? assert.fail(`${program} is missing. Run: sudo apt-get install ${packages.join(" ")}`);
}

function check({ save, state, problems, colours }) {
  assert.deepEqual(problems, []);
  assert.equal(state.phase, "over");
  assert.deepEqual(Game.load(save).state(), state);
  assert.ok(colours > 500, `the board has only ${colours} colours`);
}

async function playIn(browser) {
  try {
    const page = await browser.newPage();
    await page.goto(site);
    check(await page.evaluate(PLAY));
  } finally {
    await browser.close();
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

test("Chromium", async () => playIn(await launch()));

test("Firefox", async () =>
  playIn(await puppeteer.launch({ browser: "firefox", executablePath: need("firefox-esr", "firefox-esr") })));

test("WebKit", async (context) => {
  const port = await freePort();
  const programs = [need("xvfb-run", "xvfb", "xauth"), need("WebKitWebDriver", "webkit2gtk-driver")];
  const driver = spawn(programs[0], ["-a", programs[1], `--port=${port}`], { detached: true, stdio: "ignore" });
  context.after(() => process.kill(-driver.pid));
  const send = async (path, body) => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}/${path}`, body && { method: "POST", body: JSON.stringify(body) })
    ).json();
    assert.equal(value?.error, undefined, value?.message);
    return value;
  };
  for (let tries = 0; tries < 100 && !(await send("status").catch(() => null)); tries++) await pause(100);
  const { sessionId } = await send("session", { capabilities: { alwaysMatch: { timeouts: { script: 180_000 } } } });
  await send(`session/${sessionId}/url`, { url: site });
  check(await send(`session/${sessionId}/execute/sync`, { script: `return ${PLAY}`, args: [] }));
});
