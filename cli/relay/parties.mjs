// Who is at each party, and what is retained for it.

import { CLOSE, Refusal } from "./limits.mjs";

/** What a retained message costs beyond its bytes, so that many small ones are bounded too. */
const OVERHEAD_BYTES = 1024;

/**
 * @typedef {{ deliver(packet: Buffer): void }} Member
 * @typedef {{ members: Set<Member>, retained: Map<string, Buffer>, leftAt: number }} Party
 */

/** @param {Buffer | undefined} packet */
const costOf = (packet) => (packet ? packet.length + OVERHEAD_BYTES : 0);

export class Parties {
  retainedBytes = 0;
  /** @type {Map<string, Party>} */
  #inUse = new Map();
  /** Those with nobody at them, the longest empty first. @type {Map<string, Party>} */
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
    const { connectionsAParty, retainedMs } = this.limits;
    this.#forgetWhile(({ leftAt }) => Date.now() - leftAt > retainedMs);
    const party = this.#inUse.get(name) ??
      this.#empty.get(name) ?? { members: new Set(), retained: new Map(), leftAt: 0 };
    if (party.members.size >= connectionsAParty)
      throw new Refusal(CLOSE.full, `A party takes ${connectionsAParty} connections at most.`);
    party.members.add(member);
    this.#empty.delete(name);
    this.#inUse.set(name, party);
    return party;
  }

  /** @param {string} name @param {Member} member */
  leave(name, member) {
    const party = this.#inUse.get(name);
    if (!party?.members.delete(member) || party.members.size) return;
    party.leftAt = Date.now();
    this.#inUse.delete(name);
    if (party.retained.size) this.#empty.set(name, party);
  }

  /** With no `packet`, it clears the topic. @param {Party} party @param {string} topic @param {Buffer} [packet] */
  retain({ retained }, topic, packet) {
    const { retainedAParty, retainedBytes } = this.limits;
    if (packet && !retained.has(topic) && retained.size >= retainedAParty)
      throw new Refusal(CLOSE.policy, `A party retains ${retainedAParty} messages at most.`);
    const growth = costOf(packet) - costOf(retained.get(topic));
    const isFull = () => this.retainedBytes + growth > retainedBytes;
    // Devices restore what is forgotten.
    this.#forgetWhile(isFull);
    if (isFull()) throw new Refusal(CLOSE.full, "The relay has no room to retain more. Try again later.");
    this.retainedBytes += growth;
    if (packet) retained.set(topic, packet);
    else retained.delete(topic);
  }

  /** @param {(party: Party) => boolean} mustGo */
  #forgetWhile(mustGo) {
    for (const [name, party] of this.#empty) {
      if (!mustGo(party)) return;
      this.#empty.delete(name);
      for (const packet of party.retained.values()) this.retainedBytes -= costOf(packet);
    }
  }
}
