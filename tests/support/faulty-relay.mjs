// A relay in memory that loses, repeats, delays and reorders what it carries, by a seeded die. It runs on the test's timers.

import { seeded } from "./games.mjs";

export class FaultyRelay {
  /** In hundredths for each message, in each direction, and the longest delay in milliseconds. */
  faults = { lost: 0, repeated: 0, late: 0 };
  /** How it answers a new connection. @type {"up" | "down" | "refusing"} */
  mood = "up";
  retained = new Map();
  /** Everything that has been published. */
  log = [];
  connections = new Set();

  constructor(seed = 1) {
    this.pick = seeded(seed);
  }

  /** A `Dial`, for one device. While that is `cut`, nothing passes and nobody is told. */
  line() {
    const dial = (call) => this.#connect(call, dial);
    return Object.assign(dial, { cut: false });
  }

  /** Publishes as anyone could. */
  publish(topic, payload, retain = false) {
    this.log.push({ topic, payload, retain });
    if (retain && payload.length) this.retained.set(topic, payload);
    else if (retain) this.retained.delete(topic);
    for (const connection of this.connections) this.#deliver(connection, topic, payload);
  }

  /** Breaks a connection, so that its will is published. */
  drop(connection) {
    if (!this.connections.delete(connection)) return;
    const { will, onClose } = connection.call;
    this.publish(will.topic, will.payload);
    setTimeout(onClose, 0, false);
  }

  restart() {
    for (const { call } of this.connections) setTimeout(call.onClose, 0, false);
    this.connections.clear();
    this.retained.clear();
  }

  #connect(call, line) {
    const connection = { call, line, wanted: true };
    setTimeout(() => {
      if (!connection.wanted) return;
      if (this.mood !== "up" || line.cut) return call.onClose(this.mood === "refusing");
      this.connections.add(connection);
      call.onOpen();
      for (const [topic, payload] of this.retained) this.#deliver(connection, topic, payload);
    }, 1);
    return {
      publish: (...message) => {
        if (this.connections.has(connection) && !line.cut) this.#carry(() => this.publish(...message));
      },
      close: () => {
        connection.wanted = false;
        this.connections.delete(connection);
      },
    };
  }

  #deliver(connection, topic, payload) {
    const { call, line } = connection;
    if (line.cut || !topic.startsWith(call.filter.slice(0, -1))) return;
    this.#carry(() => this.connections.has(connection) && call.onMessage(payload));
  }

  #carry(arrive) {
    const { lost, repeated, late } = this.faults;
    if (this.pick(100) < lost) return;
    for (let copies = this.pick(100) < repeated ? 2 : 1; copies > 0; copies--)
      setTimeout(arrive, 1 + this.pick(late + 1));
  }
}
