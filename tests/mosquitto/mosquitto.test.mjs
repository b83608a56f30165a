// Plays through Debian's Mosquitto on the loopback address, set up as docs/serving.md says, from an exported site.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { root } from "../../scripts/lib/run.mjs";
import { launchOptions } from "../support/chromium.mjs";
import { openDevice, overMqtt, source } from "../support/device.mjs";
import { POLICY, startHost } from "../support/host.mjs";
import { rideTogether } from "../support/together.mjs";

const SHORT = { finish: 14, hurdles: [2, 7] };
const PATIENT = { timeout: 180_000 };
const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
const program = folders.map((folder) => join(folder, "mosquitto")).find(existsSync);
assert.ok(program, "Mosquitto is not installed. On Debian: sudo apt-get install mosquitto");

const scratch = mkdtempSync(join(tmpdir(), "derby-days-mosquitto-"));
const [settings, certificate, key] = ["mosquitto.conf", "fullchain.pem", "privkey.pem"].map((name) =>
  join(scratch, name),
);
const [port, plainPort] = await Promise.all([freePort(), freePort()]);
const address = `wss://127.0.0.1:${port}/`;
let broker;

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The guide's own two files, moved to the loopback address and a certificate of our own. */
function configure() {
  const guide = readFileSync(join(root, "docs", "serving.md"), "utf8");
  const [conf, acl] = [...guide.matchAll(/```ini\n(.*?)```/gs)].map(([, text]) => text);
  const local = conf.replace("1883", plainPort).replace("8884", `${port} 127.0.0.1\nsocket_domain ipv4`);
  writeFileSync(settings, `user ${userInfo().username}\n${local.replaceAll(/\/etc\/mosquitto(\/certs)?/g, scratch)}`);
  writeFileSync(join(scratch, "derby-days.acl"), acl, { mode: 0o600 });
  const subject = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"];
  const files = ["-keyout", key, "-out", certificate];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject, ...files], { stdio: "pipe" });
}

async function start() {
  let log = "";
  broker = spawn(program, ["-c", settings]);
  broker.stderr.on("data", (text) => {
    log += text;
  });
  for (;;) {
    assert.equal(broker.exitCode, null, `Mosquitto ended: ${log}`);
    const knock = connect(port, "127.0.0.1");
    const listening = await once(knock, "connect").catch(() => false);
    knock.destroy();
    if (listening) return;
    await pause(50);
  }
}

async function stop() {
  if (broker?.kill()) await once(broker, "exit");
}

before(() => {
  configure();
  return start();
});

after(async () => {
  await stop();
  rmSync(scratch, { recursive: true });
});

for (const mode of source.modes()) {
  test(
    `${mode}: a guest who comes after the host has left finds the game, and both finish it`,
    PATIENT,
    async (context) => {
      const dial = overMqtt(address, { ca: readFileSync(certificate) });
      const inviting = openDevice(dial);
      const course = mode === "steeple" ? { finish: 24, hurdles: [8] } : SHORT;
      const secret = inviting.host({ mode, riders: [{}, {}], course, first: 0, seed: mode }, [1]);
      await inviting.until(() => inviting.parties.channel.delivered);
      inviting.close();
      const guest = openDevice(dial);
      context.after(guest.close);
      assert.ok(await guest.join(secret));
      const host = openDevice(dial, { disk: inviting.disk });
      context.after(host.close);
      await Promise.all([host.playOut(), guest.playOut()]);
      assert.deepEqual(guest.record, host.record);
    },
  );
}

test(
  "two browsers finish a game on an exported site, though the broker restarts and forgets",
  PATIENT,
  async (context) => {
    const folder = join(scratch, "site");
    const command = [join(root, "cli", "derby-days.mjs"), "export", folder, "--relay", address];
    const [needed] = /connect-src .*/.exec(execFileSync(process.execPath, command, { encoding: "utf8" }));
    const [server, browser] = await Promise.all([startHost(), chromium.launch(launchOptions)]);
    context.after(() => browser.close().then(server.close));
    server.headers = { "content-security-policy": `${POLICY}; ${needed}` };
    const open = async (link) => {
      const page = await browser.newPage({
        viewport: { width: 390, height: 844 },
        locale: "en",
        ignoreHTTPSErrors: true,
      });
      await page.goto(link);
      const element = page.locator("derby-days");
      await element.locator(".screen").waitFor();
      await element.evaluate((game) => game.setAttribute("speed", "instant"));
      return element;
    };
    const host = await open(server.publish("/", folder));
    const setup = { riders: [{}, {}, { bot: "novice" }], course: SHORT, first: 0, seed: "mosquitto" };
    const guest = await open(
      await host.evaluate((game, setup) => game.start(setup).then(() => game.invite([1])), setup),
    );
    await guest.getByRole("button", { name: "Join" }).click();
    await host.getByRole("img", { name: "Connected" }).waitFor();
    await rideTogether([host, guest], 4);
    await stop();
    await guest.getByText("The relay cannot be reached").waitFor();
    await start();
    await rideTogether([host, guest]);
    const [hosts, guests] = await Promise.all([host, guest].map((element) => element.evaluate((game) => game.save())));
    assert.equal(guests, hosts);
  },
);
