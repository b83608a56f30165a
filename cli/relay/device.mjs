// The part of MQTT 3.1.1 that the game needs, for one connection. It stays at one party, and no session outlives it.

import mqtt from "mqtt-packet";
import { CLOSE, Refusal } from "./limits.mjs";

const TOPIC = /^derby-days\/([a-f\d]{32})\/[a-z\d]{1,32}$/;
/** Nothing wider, so a party can be found only by someone who knows its name. */
const FILTER = /^derby-days\/([a-f\d]{32})\/\+$/;
const MQTT_3_1_1 = 4;
const CONNACK = { accepted: 0, wrongVersion: 1 };
const SUBACK = { atMostOnce: 0, refused: 0x80 };
const WILL_BYTES = 1024;

/** @param {string} topic @param {Buffer | string} payload */
const published = (topic, payload, retain = false) =>
  mqtt.generate({ cmd: "publish", topic, payload, retain, qos: 0, dup: false });

/** A small buffer is a slice of a pool, all of which it would keep alive. @param {Buffer} bytes */
function copyOf(bytes) {
  const copy = Buffer.allocUnsafeSlow(bytes.length);
  bytes.copy(copy);
  return copy;
}

export class Device {
  #connected = false;
  #subscribed = false;
  /** @type {{ name: string, party: import("./parties.mjs").Party } | undefined} */
  #seat;
  /** @type {Buffer | undefined} */
  #will;
  #silence;

  /** @param {import("./link.mjs").Link} link @param {import("./parties.mjs").Parties} parties */
  constructor(link, parties) {
    this.link = link;
    this.parties = parties;
    this.#silence = this.#closeAfter(link.limits.connectMs, "No CONNECT came in time.");
  }

  /** @param {mqtt.Packet} packet */
  onPacket(packet) {
    if (this.#connected === (packet.cmd === "connect"))
      throw new Refusal(CLOSE.protocol, "CONNECT must come first, and once.");
    this.#silence.refresh();
    switch (packet.cmd) {
      case "connect":
        return this.#connect(packet);
      case "subscribe":
        return this.#subscribe(packet);
      case "unsubscribe":
        if (packet.unsubscriptions.some((filter) => FILTER.exec(filter)?.[1] === this.#seat?.name))
          this.#subscribed = false;
        return this.#send({ cmd: "unsuback", messageId: packet.messageId, granted: [] });
      case "publish":
        return this.#publish(packet);
      case "pingreq":
        return this.#send({ cmd: "pingresp" });
      case "disconnect":
        this.#will = undefined;
        return this.link.close(1000);
      default:
        throw new Refusal(CLOSE.protocol, `The relay takes no ${packet.cmd.toUpperCase()}.`);
    }
  }

  onEnd() {
    clearTimeout(this.#silence);
    if (!this.#seat) return;
    this.parties.leave(this.#seat.name, this);
    if (this.#will) for (const member of this.#seat.party.members) member.deliver(this.#will);
  }

  /** @param {Buffer} packet */
  deliver(packet) {
    if (this.#subscribed) this.link.send(packet);
  }

  /** @param {mqtt.IConnectPacket} packet */
  #connect({ protocolVersion, keepalive, will }) {
    if (protocolVersion !== MQTT_3_1_1) {
      this.#send({ cmd: "connack", returnCode: CONNACK.wrongVersion, sessionPresent: false });
      throw new Refusal(CLOSE.protocol, "The relay speaks MQTT 3.1.1.");
    }
    if (will) {
      if (will.retain || will.payload.length > WILL_BYTES)
        throw new Refusal(CLOSE.policy, `A will is not retained, and has ${WILL_BYTES} bytes at most.`);
      this.#partyOf(will.topic);
      this.#will = copyOf(published(will.topic, will.payload));
    }
    this.#connected = true;
    clearTimeout(this.#silence);
    const patience = Math.min((keepalive || Infinity) * 1500, this.link.limits.silenceMs);
    this.#silence = this.#closeAfter(patience, "The connection was silent for too long.");
    this.#send({ cmd: "connack", returnCode: CONNACK.accepted, sessionPresent: false });
  }

  /** @param {mqtt.ISubscribePacket} packet */
  #subscribe({ subscriptions, messageId }) {
    const parties = subscriptions.map(({ topic }) => {
      const name = FILTER.exec(topic)?.[1];
      return name && this.#sitAt(name);
    });
    this.#send({ cmd: "suback", messageId, granted: parties.map((at) => (at ? SUBACK.atMostOnce : SUBACK.refused)) });
    const party = parties.find(Boolean);
    if (!party) return;
    this.#subscribed = true;
    for (const packet of party.retained.values()) this.deliver(packet);
  }

  /** @param {mqtt.IPublishPacket} packet */
  #publish({ topic, payload, retain, qos, messageId }) {
    if (qos > 1) throw new Refusal(CLOSE.policy, "The relay takes QoS 0 and 1.");
    const party = this.#partyOf(topic);
    if (retain) this.parties.retain(party, topic, payload.length ? copyOf(published(topic, payload, true)) : undefined);
    if (qos) this.#send({ cmd: "puback", messageId });
    const packet = published(topic, payload);
    for (const member of party.members) member.deliver(packet);
  }

  /** @param {string} topic */
  #partyOf(topic) {
    const name = TOPIC.exec(topic)?.[1];
    if (!name) throw new Refusal(CLOSE.policy, "The relay carries only the topics derby-days/PARTY/NAME.");
    const party = this.#sitAt(name);
    if (!party) throw new Refusal(CLOSE.policy, "A connection stays at one party.");
    return party;
  }

  /** Gives nothing if it is at another. @param {string} name */
  #sitAt(name) {
    this.#seat ??= { name, party: this.parties.join(name, this) };
    return this.#seat.name === name ? this.#seat.party : undefined;
  }

  /** @param {mqtt.Packet} packet */
  #send(packet) {
    this.link.send(mqtt.generate(packet));
  }

  /** The code is one that tells a device to come back. @param {number} ms @param {string} reason */
  #closeAfter(ms, reason) {
    return setTimeout(() => this.link.close(CLOSE.goingAway, reason), ms);
  }
}
