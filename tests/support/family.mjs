// Devices around one faulty relay, on a clock that the test holds.

import assert from "node:assert/strict";
import { setImmediate as settled } from "node:timers/promises";
import { openDevice } from "./device.mjs";
import { FaultyRelay } from "./faulty-relay.mjs";
import { seeded } from "./games.mjs";

export const SHORT = { finish: 14, hurdles: [2, 7] };
export const TWO = { riders: [{}, {}], first: 0, seed: "party", course: SHORT };

export function gather(context, seed = 1) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  // Ties are broken by ids, so a run repeats only if those do.
  const pick = seeded(seed);
  context.mock.method(crypto, "getRandomValues", (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(() => pick(256)));
    return array;
  });
  const relay = new FaultyRelay(seed);
  const devices = new Set();
  context.after(() => {
    for (const device of devices) device.close();
  });
  const family = {
    relay,
    open(options) {
      const line = relay.line();
      const device = Object.assign(openDevice(line, options), { line });
      devices.add(device);
      return device;
    },
    shut(device) {
      device.close();
      devices.delete(device);
    },
    reopen(device) {
      family.shut(device);
      return family.open({ disk: device.disk });
    },
    async wait(ms = 100, step = ms / 10) {
      for (let passed = 0; passed < ms; passed += step) {
        await settled();
        context.mock.timers.tick(step);
      }
      await settled();
    },
    /** Lets time pass until a promise has settled. */
    async during(promise) {
      let done = false;
      const result = promise.finally(() => {
        done = true;
      });
      for (let tries = 0; !done; tries++) {
        assert.ok(tries < 1000, "it never happened");
        await family.wait(250, 50);
      }
      return result;
    },
    /** A host who has offered `seats`, and a guest in each. */
    async seat(setup = TWO, seats = [1], options = {}) {
      const host = family.open(options);
      const secret = host.host(setup, seats, options);
      const guests = [];
      for (const seat of seats) {
        guests.push(family.open(options));
        await family.during(guests.at(-1).join(secret, { seat }));
      }
      await family.wait();
      return { host, guest: guests[0], all: [host, ...guests], secret };
    },
    /** Has them all ride until `done`, or to the end of the game. */
    async ride(riders, done = () => riders.every(({ match }) => !match.unfinished)) {
      for (let tries = 0; !done(); tries++) {
        assert.ok(tries < 1000, "the game is stuck");
        riders.some((device) => device.move());
        await family.wait(60, 15);
      }
    },
  };
  return family;
}

export function assertLevel(devices) {
  for (const { record } of devices) assert.deepEqual(record, devices[0].record);
}
