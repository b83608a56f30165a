// How soon a move reaches another device, and what the built-in relay holds for many games.

import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { LIMITS } from "../../cli/relay/limits.mjs";
import { launch } from "../../tests/support/chromium.mjs";
import { Client, topicOf } from "../../tests/support/relay.mjs";
import { startServed } from "../../tests/support/served.mjs";
import { median, percentile, report } from "./report.mjs";

const MOVES = 100;
const PARTIES = 1000;
/** About what a device sends at the end of a classic race of two. */
const LEDGER = randomBytes(3000);
const MB = 2 ** 20;

async function roundTrips(url) {
  const client = await Client.at(url, 0);
  const times = [];
  for (let trip = 0; trip < MOVES; trip++) {
    const began = performance.now();
    client.publish(topicOf(0, "live"), LEDGER);
    await client.next();
    times.push(performance.now() - began);
  }
  await client.leave();
  return times;
}

async function openDevice(browser, address) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, locale: "en", serviceWorkers: "block" });
  await page.goto(address);
  await page.evaluate(async () => {
    await customElements.whenDefined("derby-days");
    window.game = document.querySelector("derby-days");
    window.clock = () => performance.timeOrigin + performance.now();
    game.setAttribute("speed", "instant");
    await game.ready;
  });
  return page;
}

/** From the call of `act` on one device to `derby-change` on the other. */
async function timeMove(mover, other) {
  await other.evaluate(() => {
    window.heard = new Promise((done) => game.addEventListener("derby-change", () => done(clock()), { once: true }));
  });
  const sent = await mover.evaluate(async () => {
    const began = clock();
    await game.act({ type: "roll" });
    return began;
  });
  return (await other.evaluate(() => heard)) - sent;
}

async function moves() {
  const [served, browser] = await Promise.all([startServed(), launch()]);
  const host = await openDevice(browser, served.site);
  const link = await host.evaluate(async () => {
    await game.start({ riders: [{}, {}], resetRails: false, first: 0, seed: "bench" });
    return game.invite([1]);
  });
  const devices = [host, await openDevice(browser, link)];
  await devices[1].getByRole("button", { name: "Join" }).click();
  await host.getByRole("img", { name: "Connected" }).waitFor();
  const times = [];
  while (times.length < MOVES) {
    const { phase, rider } = await host.evaluate(() => game.state);
    if (phase === "over") {
      await host.getByRole("button", { name: "Play again" }).click();
      for (const page of devices) await page.waitForFunction(() => game.state.phase !== "over");
    } else times.push(await timeMove(devices[rider], devices[1 - rider]));
    // As between two people's moves, each screen is drawn before the next.
    await host.waitForTimeout(150);
  }
  await browser.close();
  const trip = median(await roundTrips(`ws://127.0.0.1:${served.port}/relay`));
  const [usual, slow] = [median(times) - trip, percentile(times, 0.95) - trip];
  report(
    `a move, beyond the relay's round trip of ${trip.toFixed(1)} ms`,
    `${slow.toFixed(0)} ms at the 95th percentile, ${usual.toFixed(0)} ms at the median`,
    "50 ms",
    slow <= 50,
  );
  await served.stop();
}

async function manyParties() {
  const relay = fork(new URL("relay-process.mjs", import.meta.url), { execArgv: ["--expose-gc"] });
  const [url] = await once(relay, "message");
  const measure = async () => (relay.send("measure") && (await once(relay, "message")))[0];
  const parties = [];
  for (let party = 0; party < PARTIES; party++)
    parties.push([await Client.at(url, party), await Client.at(url, party)]);
  const ride = (count) =>
    Promise.all(
      parties.map(async (pair, party) => {
        for (let move = 0; move < count; move++) {
          pair[move % 2].publish(topicOf(party, `device0${move % 2}`), LEDGER, true);
          await Promise.all(pair.map((client) => client.next()));
        }
      }),
    );
  await ride(10);
  const early = await measure();
  await ride(90);
  const late = await measure();
  report(
    `${late.parties} parties on ${late.connections} connections, after 100 moves each`,
    `${late.liveMb.toFixed(0)} MB live, ${(late.liveMb / early.liveMb).toFixed(2)}× that after 10; ${late.residentMb.toFixed(0)} MB resident`,
    "within a tenth",
    late.parties === PARTIES && late.liveMb <= early.liveMb * 1.1,
  );

  const largest = randomBytes(LIMITS.messageBytes);
  const visits = Math.ceil((4 * LIMITS.retainedBytes) / largest.length);
  for (let party = PARTIES; party < PARTIES + visits; party++) {
    const client = await Client.at(url);
    client.publish(topicOf(party, "device00"), largest, true);
    await client.leave();
  }
  await ride(2);
  const full = await measure();
  const bound = late.liveMb + LIMITS.retainedBytes / MB;
  report(
    "the same, after others have left four times as much as it retains",
    `${full.liveMb.toFixed(0)} MB live; ${full.residentMb.toFixed(0)} MB resident`,
    `${bound.toFixed(0)} MB`,
    full.connections === 2 * PARTIES && full.liveMb <= bound,
  );
  relay.disconnect();
  await Promise.all(parties.flat().map(({ closed }) => closed));
}

await moves();
await manyParties();
