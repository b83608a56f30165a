// The built-in relay on the loopback address, and a client that sends whatever packets a test likes.

import { once } from "node:events";
import { createServer } from "node:http";
import mqtt from "mqtt-packet";
import { WebSocket } from "ws";
import { Relay } from "../../cli/relay.mjs";

/** @param {import("../../cli/relay.mjs").RelayOptions} [options] */
export async function startRelay(options) {
  const relay = new Relay(options);
  const server = createServer(relay.answer).on("upgrade", relay.upgrade);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = Object(server.address());
  return {
    relay,
    server,
    port,
    url: `ws://127.0.0.1:${port}/relay`,
    close() {
      relay.close();
      server.close();
    },
  };
}

/** @param {number} party @param {string} name */
export const topicOf = (party, name) => `derby-days/${party.toString(16).padStart(32, "0")}/${name}`;

export class Client {
  /** @type {any[]} */
  #unread = [];
  #wake = () => {};
  /** @type {{ code: number, reason: string } | undefined} */
  #end;

  /** @param {string} url @param {import("ws").ClientOptions} [options] */
  constructor(url, options) {
    this.socket = new WebSocket(url, "mqtt", options);
    this.opened = once(this.socket, "open");
    const parser = mqtt.parser().on("packet", (packet) => {
      this.#unread.push(packet);
      this.#wake();
    });
    this.socket.on("message", (piece) => parser.parse(/** @type {Buffer} */ (piece))).on("error", () => {});
    /** @type {Promise<string>} the code and the reason */
    this.closed = new Promise((resolve) =>
      this.socket.on("close", (code, reason) => {
        this.#end = { code, reason: String(reason) };
        this.#wake();
        resolve(`${code} ${reason}`);
      }),
    );
  }

  /** Connects, and with a `party` subscribes to it. @param {string} url @param {number} [party] @param {object} [connect] */
  static async at(url, party, connect = {}) {
    const client = new Client(url);
    await client.opened;
    await client.ask({ cmd: "connect", clientId: "test", keepalive: 60, ...connect });
    if (party !== undefined) await client.subscribe(topicOf(party, "+"));
    return client;
  }

  /** @param {any} packet */
  send(packet) {
    this.socket.send(mqtt.generate(packet));
  }

  /** The next packet. It rejects if the connection ends first. */
  async next() {
    while (!this.#unread.length) {
      if (this.#end) throw new Error(`closed: ${this.#end.code} ${this.#end.reason}`);
      await new Promise((resolve) => {
        this.#wake = () => resolve(undefined);
      });
    }
    return this.#unread.shift();
  }

  /** @param {any} packet */
  ask(packet) {
    this.send(packet);
    return this.next();
  }

  /** @param {string[]} filters @returns {Promise<number[]>} */
  async subscribe(...filters) {
    const subscriptions = filters.map((topic) => ({ topic, qos: 0 }));
    return (await this.ask({ cmd: "subscribe", messageId: 1, subscriptions })).granted;
  }

  /** @param {string} topic @param {Buffer | string} payload */
  publish(topic, payload, retain = false) {
    this.send({ cmd: "publish", topic, payload, retain });
  }

  /** Every message that the relay had for it before now. */
  async drain() {
    this.send({ cmd: "pingreq" });
    const messages = [];
    for (let packet = await this.next(); packet.cmd !== "pingresp"; packet = await this.next()) messages.push(packet);
    return messages;
  }

  async leave() {
    this.send({ cmd: "disconnect" });
    await this.closed;
  }
}
