const KB = 1024;
const MB = 1024 * KB;

/** docs/serving.md states these. */
export const LIMITS = {
  messageBytes: 128 * KB,
  messagesASecond: 60,
  bytesASecond: 1 * MB,
  /** A connection may save up this many seconds of its allowance, since a stalled network delivers all at once. */
  burstSeconds: 5,
  connections: 5000,
  connectionsAnAddress: 64,
  connectionsAParty: 16,
  connectMs: 10_000,
  silenceMs: 180_000,
  /** Half received, or waiting for a slow reader: for one connection, and for all. */
  backlogBytes: 4 * MB,
  allBacklogsBytes: 64 * MB,
  retainedAParty: 16,
  retainedBytes: 64 * MB,
  retainedMs: 30 * 24 * 60 * 60 * 1000,
};

/** @typedef {typeof LIMITS} Limits */

/** WebSocket's close codes. */
export const CLOSE = { goingAway: 1001, protocol: 1002, policy: 1008, tooLarge: 1009, full: 1013 };

/** Ends a connection with a code and a reason, which must fit in 123 bytes. */
export class Refusal extends Error {
  /** @param {number} code @param {string} reason */
  constructor(code, reason) {
    super(reason);
    this.code = code;
  }
}

/** A token bucket. */
export class Allowance {
  #left;
  #at = Date.now();

  /** @param {number} aSecond @param {number} burstSeconds */
  constructor(aSecond, burstSeconds) {
    this.aSecond = aSecond;
    this.most = this.#left = aSecond * burstSeconds;
  }

  /** Says whether there was enough. @param {number} amount */
  spend(amount) {
    const now = Date.now();
    const earned = (Math.max(0, now - this.#at) * this.aSecond) / 1000;
    this.#left = Math.min(this.most, this.#left + earned) - amount;
    this.#at = now;
    return this.#left >= 0;
  }
}
