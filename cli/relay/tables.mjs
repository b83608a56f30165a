// Who is at each table, and what is retained for it.

import { CLOSE, Refusal } from "./limits.mjs";

/** What a retained message costs beyond its bytes, so that many small ones are bounded too. */
const OVERHEAD_BYTES = 1024;

/**
 * @typedef {{ deliver(packet: Buffer): void }} Member
 * @typedef {{ members: Set<Member>, retained: Map<string, Buffer>, leftAt: number }} Table
 */

/** @param {Buffer | undefined} packet */
const costOf = (packet) => (packet ? packet.length + OVERHEAD_BYTES : 0);

export class Tables {
  retainedBytes = 0;
  /** @type {Map<string, Table>} */
  #inUse = new Map();
  /** Those with nobody at them, the longest empty first. @type {Map<string, Table>} */
  #empty = new Map();

  /** @param {import("./limits.mjs").Limits} limits */
  constructor(limits) {
    this.limits = limits;
  }

  get count() {
    return this.#inUse.size + this.#empty.size;
  }

  /** @param {string} name @param {Member} member */
  join(name, member) {
    const { connectionsATable, retainedMs } = this.limits;
    this.#forgetWhile(({ leftAt }) => Date.now() - leftAt > retainedMs);
    const table = this.#inUse.get(name) ??
      this.#empty.get(name) ?? { members: new Set(), retained: new Map(), leftAt: 0 };
    if (table.members.size >= connectionsATable)
      throw new Refusal(CLOSE.full, `A table takes ${connectionsATable} connections at most.`);
    table.members.add(member);
    this.#empty.delete(name);
    this.#inUse.set(name, table);
    return table;
  }

  /** @param {string} name @param {Member} member */
  leave(name, member) {
    const table = this.#inUse.get(name);
    if (!table?.members.delete(member) || table.members.size) return;
    table.leftAt = Date.now();
    this.#inUse.delete(name);
    if (table.retained.size) this.#empty.set(name, table);
  }

  /** With no `packet`, it clears the topic. @param {Table} table @param {string} topic @param {Buffer} [packet] */
  retain({ retained }, topic, packet) {
    const { retainedATable, retainedBytes } = this.limits;
    if (packet && !retained.has(topic) && retained.size >= retainedATable)
      throw new Refusal(CLOSE.policy, `A table retains ${retainedATable} messages at most.`);
    const growth = costOf(packet) - costOf(retained.get(topic));
    const isFull = () => this.retainedBytes + growth > retainedBytes;
    // Devices restore what is forgotten.
    this.#forgetWhile(isFull);
    if (isFull()) throw new Refusal(CLOSE.full, "The relay has no room to retain more. Try again later.");
    this.retainedBytes += growth;
    if (packet) retained.set(topic, packet);
    else retained.delete(topic);
  }

  /** @param {(table: Table) => boolean} mustGo */
  #forgetWhile(mustGo) {
    for (const [name, table] of this.#empty) {
      if (!mustGo(table)) return;
      this.#empty.delete(name);
      for (const packet of table.retained.values()) this.retainedBytes -= costOf(packet);
    }
  }
}
