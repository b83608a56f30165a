// The built-in relay: what it carries, and each of its limits and refusals.

import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { test } from "node:test";
import { setImmediate as aTurn } from "node:timers/promises";
import mqtt from "mqtt-packet";
import { LIMITS } from "../../cli/relay/limits.mjs";
import { openDevice, overMqtt } from "../support/device.mjs";
import { Client, startRelay, topicOf } from "../support/relay.mjs";

const KB = 1024;
const UNHURRIED = { messagesASecond: 1e6, bytesASecond: 1e10 };

async function open(context, limits, options) {
  const started = await startRelay({ limits, ...options });
  context.after(started.close);
  return started;
}

const texts = async (client) =>
  (await client.drain()).map(({ payload, retain }) => `${payload}${retain ? " (kept)" : ""}`);

async function keep(url, party, name, payload) {
  const client = await Client.at(url);
  client.publish(topicOf(party, name), payload, true);
  await client.leave();
}

async function until(isSo) {
  while (!isSo()) await aTurn();
}

test("two devices play a whole game through it", async (context) => {
  const { url } = await open(context);
  const [host, guest] = [openDevice(overMqtt(url)), openDevice(overMqtt(url))];
  context.after(() => Promise.all([host.close(), guest.close()]));
  await guest.join(host.host({ riders: [{}, {}], course: { finish: 12, hurdles: [2] }, first: 0, seed: "relay" }, [1]));
  await Promise.all([host.playOut(), guest.playOut()]);
  assert.deepEqual(guest.record, host.record);
  assert.ok(host.record.actions.length > 2);
});

test("a message reaches its own party alone, its sender too, and the last retained one reaches whoever comes later", async (context) => {
  const { url } = await open(context);
  const [one, two, stranger] = [await Client.at(url, 1), await Client.at(url, 1), await Client.at(url, 2)];
  for (const text of ["old", "new"]) one.publish(topicOf(1, "a"), text, true);
  one.publish(topicOf(1, "live"), "passing");
  for (const client of [one, two]) assert.deepEqual(await texts(client), ["old", "new", "passing"]);
  assert.deepEqual(await texts(stranger), []);
  assert.deepEqual(await texts(await Client.at(url, 1)), ["new (kept)"]);
  await two.ask({ cmd: "unsubscribe", messageId: 2, unsubscriptions: [topicOf(1, "+")] });
  const ack = await one.ask({
    cmd: "publish",
    topic: topicOf(1, "a"),
    payload: "",
    retain: true,
    qos: 1,
    messageId: 7,
  });
  assert.deepEqual([ack.cmd, ack.messageId], ["puback", 7]);
  assert.deepEqual([await texts(two), await texts(await Client.at(url, 1))], [[], []]);
});

test("a will is told when a connection drops, and not after a goodbye", async (context) => {
  const { url } = await open(context);
  const watcher = await Client.at(url, 1);
  const withWill = (payload) => Client.at(url, 1, { will: { topic: topicOf(1, "live"), payload } });
  await (await withWill("polite")).leave();
  (await withWill("dropped")).socket.terminate();
  assert.equal(String((await watcher.next()).payload), "dropped");
});

test("no subscription lists other parties", async (context) => {
  const { url } = await open(context);
  await keep(url, 2, "a", "secret");
  const client = await Client.at(url, 1);
  const wider = [
    "#",
    "+/+/+",
    "derby-days/#",
    "derby-days/+/a",
    "$SYS/#",
    `$share/x/${topicOf(2, "+")}`,
    topicOf(2, "+"),
  ];
  assert.deepEqual(await client.subscribe(...wider), Array(wider.length).fill(0x80));
  await keep(url, 2, "a", "secret");
  assert.deepEqual(await texts(client), []);
});

const publish = (fields) => mqtt.generate({ cmd: "publish", topic: topicOf(1, "a"), payload: "x", ...fields });
/** The header of a message of 256 MB. */
const ENDLESS = Buffer.from([0x30, 0xff, 0xff, 0xff, 0x7f]);

for (const [what, pieces, expected] of [
  ["another topic", [publish({ topic: "chat" })], /^1008 .*only the topics/],
  ["a second party", [publish({ topic: topicOf(2, "a") })], /^1008 .*one party/],
  ["QoS 2", [publish({ qos: 2, messageId: 1 })], /^1008 .*QoS/],
  ["a second CONNECT", [mqtt.generate({ cmd: "connect", clientId: "x" })], /^1002 .*once/],
  ["noise", [Buffer.from("\xf7noise", "latin1")], /^1002 .*not an MQTT packet/],
  ["a message one byte too large", [publish({ payload: Buffer.alloc(128 * KB + 1) })], /^1009 .*131072 bytes/],
  ["an oversized frame", [Buffer.alloc(1024 * KB)], /^1009/],
  ["an oversized message in small frames", [ENDLESS, ...Array(20).fill(Buffer.alloc(8 * KB))], /^1009 .*131072/],
  ["a packet in crumbs", [ENDLESS, ...Array(300).fill(Buffer.alloc(1))], /^1008 .*pieces/],
  ["a flood of messages", Array(300).fill(publish()), /^1008 .*60 messages a second/],
  ["a flood of bytes", Array(41).fill(publish({ payload: Buffer.alloc(128 * KB) })), /^1008 .*1048576 bytes a second/],
  [
    "too many retained topics",
    Array.from({ length: 17 }, (_, index) => publish({ topic: topicOf(1, `a${index}`), retain: true })),
    /^1008 .*retains 16/,
  ],
])
  test(`it refuses ${what}, and carries on`, async (context) => {
    context.mock.timers.enable({ apis: ["Date"] });
    const { url, relay } = await open(context);
    const client = await Client.at(url);
    client.socket.send(publish());
    for (const piece of pieces) client.socket.send(piece);
    assert.match(await client.closed, expected);
    assert.deepEqual([relay.load.connections, relay.load.backlogBytes], [0, 0]);
    assert.deepEqual(await texts(await Client.at(url, 3)), []);
  });

test("the largest message passes, and so does the steady rate", async (context) => {
  context.mock.timers.enable({ apis: ["Date"] });
  const { url } = await open(context);
  const client = await Client.at(url, 1);
  client.publish(topicOf(1, "a"), Buffer.alloc(128 * KB, 1), true);
  assert.deepEqual((await client.next()).payload, Buffer.alloc(128 * KB, 1));
  for (let second = 0; second < 12; second++) {
    for (let count = 0; count < 59; count++) client.publish(topicOf(1, "live"), "x");
    assert.equal((await client.drain()).length, 59);
    context.mock.timers.tick(1000);
  }
});

test("a flood of pings is a flood too", async (context) => {
  context.mock.timers.enable({ apis: ["Date"] });
  const client = await Client.at((await open(context)).url);
  for (let count = 0; count < 300; count++) client.socket.ping();
  assert.match(await client.closed, /^1008 .*messages a second/);
});

test("it refuses what comes before CONNECT, other versions, and a will that is retained, large or elsewhere", async (context) => {
  const { url } = await open(context);
  const will = { topic: topicOf(1, "live"), payload: "x" };
  for (const [packet, expected] of [
    [{ cmd: "pingreq" }, /^1002 .*first/],
    [{ protocolVersion: 5 }, /^1002 .*3\.1\.1/],
    [{ will: { ...will, retain: true } }, /^1008 A will/],
    [{ will: { ...will, payload: "x".repeat(1025) } }, /^1008 A will/],
    [{ will: { ...will, topic: "chat" } }, /^1008 .*only the topics/],
  ]) {
    const client = new Client(url);
    await client.opened;
    client.send({ cmd: "connect", clientId: "x", ...packet });
    assert.match(await client.closed, expected);
  }
});

test("silence ends a connection, before CONNECT and after", async (context) => {
  assert.match(await new Client((await open(context, { connectMs: 10 })).url).closed, /^1001 No CONNECT/);
  const client = await Client.at((await open(context, { silenceMs: 10 })).url, undefined, { keepalive: 0 });
  assert.match(await client.closed, /^1001 .*silent/);
});

test("connections are limited in all and at a party, and a place that is left is free again", async (context) => {
  const { url } = await open(context, { connections: 3, connectionsAParty: 2 });
  const [first] = [await Client.at(url, 1), await Client.at(url, 1)];
  await assert.rejects(Client.at(url, 1), /1013 A party takes 2/);
  await Client.at(url, 2);
  assert.match(await new Client(url).closed, /^1013 .*3 connections/);
  await first.leave();
  await Client.at(url, 1);
});

test("connections from one address are limited, unless it is a proxy's", async (context) => {
  const fromTheNetwork = async (options) => {
    const { url, server } = await open(context, { connectionsAnAddress: 1 }, options);
    server.on("connection", (socket) => Object.defineProperty(socket, "remoteAddress", { value: "192.0.2.7" }));
    await Client.at(url);
    return Client.at(url);
  };
  await assert.rejects(fromTheNetwork(), /1013 .*from one address/);
  await fromTheNetwork({ proxied: true });
});

test("when full it forgets the party that has been empty longest, and never one in use", async (context) => {
  const { url, relay } = await open(context, { retainedBytes: 35 * KB });
  const ledger = Buffer.alloc(10 * KB);
  for (const party of [1, 2, 3]) await keep(url, party, "a", ledger);
  await Client.at(url, 1);
  await keep(url, 4, "a", ledger);
  const kept = [];
  for (const party of [1, 2, 3, 4]) kept.push((await (await Client.at(url, party)).drain()).length);
  assert.deepEqual(kept, [1, 0, 1, 1]);
  const late = await Client.at(url, 5);
  late.publish(topicOf(5, "a"), ledger, true);
  assert.match(await late.closed, /^1013 .*no room/);
  assert.ok(relay.load.retainedBytes <= 35 * KB);
});

test("an empty party is forgotten in time, and at once if nothing is retained", async (context) => {
  context.mock.timers.enable({ apis: ["Date"] });
  const { url, relay } = await open(context);
  await keep(url, 1, "a", "old");
  await (await Client.at(url, 2)).leave();
  assert.equal(relay.load.parties, 1);
  context.mock.timers.tick(LIMITS.retainedMs + 1);
  assert.deepEqual([await texts(await Client.at(url, 1)), relay.load.retainedBytes], [[], 0]);
});

for (const limit of ["backlogBytes", "allBacklogsBytes"])
  test(`a slow reader is dropped at ${limit}, and holds nobody up`, async (context) => {
    const { url, relay } = await open(context, { ...UNHURRIED, [limit]: 512 * KB });
    const [slow, quick] = [await Client.at(url, 1), await Client.at(url, 1)];
    slow.socket.pause();
    // The system's own buffers fill first.
    while (relay.load.connections === 2) {
      quick.publish(topicOf(1, "a"), Buffer.alloc(64 * KB));
      await quick.next();
      assert.ok(relay.load.backlogBytes <= (512 + 66) * KB);
    }
    assert.deepEqual(await texts(quick), []);
    slow.socket.terminate();
  });

test("frames that are never finished count against the limit for all", async (context) => {
  const { url, relay } = await open(context, { allBacklogsBytes: 250 * KB });
  const clients = [await Client.at(url), await Client.at(url), await Client.at(url)];
  for (const { socket } of clients) socket.send(Buffer.alloc(100 * KB), { fin: false });
  assert.match(await Promise.race(clients.map(({ closed }) => closed)), /^1013 .*behind/);
  await until(() => relay.load.backlogBytes > 199 * KB);
  assert.equal(relay.load.connections, 2);
});

test("it serves its own pages alone", async (context) => {
  const foreign = [];
  const options = { origins: ["https://games.example"], onForeign: (origin) => foreign.push(origin) };
  const { url, port } = await open(context, {}, options);
  // Only the headers name these hosts. Each request goes to the loopback address.
  const admits = (host, origin, headers) =>
    new Client(url, { origin, headers: { host, ...headers } }).opened.then(
      () => true,
      ({ message }) => assert.match(message, /403/) ?? false,
    );
  for (const host of ["localhost:8080", "192.168.1.20:8080", "[fd00::1]:8080", "mac.local", "pi:81", "tablet.test:1"])
    assert.equal(await admits(host, `http://${host}`), true, host);
  for (const [why, expected, ...request] of [
    ["a program", true, "localhost:8080", undefined],
    ["a proxy that keeps the host", true, "games.example", "https://games.example"],
    ["a proxy that names the server", true, "127.0.0.1:8080", "https://games.example"],
    ["another site", false, "localhost:8080", "https://other.example"],
    ["another port", false, "localhost:8080", "http://localhost:3000"],
    ["a sandboxed frame", false, "localhost:8080", "null"],
    ["a name that has been rebound", false, "other.example:8080", "http://other.example:8080"],
    ["a name that begins as a private one", false, "localhost.other.example", "http://localhost.other.example"],
    ["the given name without TLS", false, "games.example", "http://games.example"],
    ["a forwarded host", false, "localhost", "https://other.example", { "x-forwarded-host": "other.example" }],
  ])
    assert.equal(await admits(...request), expected, why);
  assert.equal(foreign[0], "https://other.example");

  const status = async (host) =>
    (await once(get({ host: "127.0.0.1", port, headers: { host } }), "response"))[0].resume().statusCode;
  assert.deepEqual(await Promise.all(["localhost", "games.example", "other.example"].map(status)), [200, 200, 403]);
});
