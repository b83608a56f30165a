// One WebSocket as a stream of MQTT packets, within the limits on size, rate and backlog.

import mqtt from "mqtt-packet";
import { Allowance, CLOSE, Refusal } from "./limits.mjs";

/** Room for a packet's header and topic. */
export const HEADER_BYTES = 256;
/** A packet in more pieces than this costs more to hold than its size says. */
export const MOST_PIECES = 256;
/** What a queued write costs beyond its bytes. */
const WRITE_BYTES = 256;

/** @typedef {{ onPacket(packet: mqtt.Packet): void, onBacklog(growth: number): void, onEnd(): void }} Listener */

export class Link {
  /** The bytes that are held for it: half received, or not yet read. */
  backlog = 0;
  #ended = false;
  #unparsed = { bytes: 0, pieces: 0 };
  #unsent = 0;
  #parser = mqtt.parser();
  #messages;
  #bytes;

  /**
   * @param {import("ws").WebSocket} socket @param {import("node:stream").Duplex} wire what `socket` runs on
   * @param {import("./limits.mjs").Limits} limits @param {Listener} listener
   */
  constructor(socket, wire, limits, listener) {
    this.socket = socket;
    this.limits = limits;
    this.listener = listener;
    this.#messages = new Allowance(limits.messagesASecond, limits.burstSeconds);
    this.#bytes = new Allowance(limits.bytesASecond, limits.burstSeconds);
    // Bytes are counted before `ws` has them, since it says nothing of a frame until that is whole.
    wire.prependListener("data", (chunk) => this.#guarded(() => this.#onBytes(chunk.length)));
    wire.on("data", () => this.#guarded(() => this.#weigh()));
    socket.on("message", (piece) => this.#guarded(() => this.#onPiece(/** @type {Buffer} */ (piece))));
    socket.on("ping", (data) =>
      this.#guarded(() => {
        this.#countMessage();
        socket.pong(data, false, this.#queued(data));
      }),
    );
    // `ws` has closed it already, with the code that fits.
    socket.on("error", () => this.#end());
    socket.on("close", () => this.#end());
    this.#parser.on("packet", (packet) => this.#guarded(() => this.#onPacket(packet)));
    this.#parser.on("error", () => this.close(CLOSE.protocol, "That is not an MQTT packet."));
  }

  /** It never waits, so a slow reader holds nobody else up. @param {Buffer} packet */
  send(packet) {
    this.#guarded(() => {
      this.socket.send(packet, this.#queued(packet));
      this.#weigh();
    });
  }

  /** @param {number} code @param {string} [reason] */
  close(code, reason) {
    this.socket.close(code, reason);
    // Whoever does not read would not get the reason, and what is queued for them must be let go of now.
    if (this.socket.bufferedAmount) this.socket.terminate();
    this.#end();
  }

  /** @param {number} bytes */
  #onBytes(bytes) {
    if (!this.#bytes.spend(bytes))
      throw new Refusal(CLOSE.policy, `A connection may send ${this.limits.bytesASecond} bytes a second at most.`);
    this.#unparsed.bytes += bytes;
  }

  /** @param {Buffer} piece */
  #onPiece(piece) {
    const { messageBytes } = this.limits;
    if (++this.#unparsed.pieces > MOST_PIECES)
      throw new Refusal(CLOSE.policy, `A packet may come in ${MOST_PIECES} pieces at most.`);
    const left = this.#parser.parse(piece);
    if (left > messageBytes + HEADER_BYTES) throw this.#tooLarge();
    this.#unparsed.bytes = left;
  }

  /** @param {mqtt.Packet} packet */
  #onPacket(packet) {
    this.#unparsed.pieces = 0;
    this.#countMessage();
    if (packet.cmd === "publish" && packet.payload.length > this.limits.messageBytes) throw this.#tooLarge();
    this.listener.onPacket(packet);
  }

  #tooLarge() {
    return new Refusal(CLOSE.tooLarge, `A message may have ${this.limits.messageBytes} bytes at most.`);
  }

  #countMessage() {
    if (!this.#messages.spend(1))
      throw new Refusal(
        CLOSE.policy,
        `A connection may send ${this.limits.messagesASecond} messages a second at most.`,
      );
  }

  /** Counts a write until the system has taken it, which the function that is returned must be told. @param {Buffer} data */
  #queued({ length }) {
    this.#unsent += length + WRITE_BYTES;
    return () => {
      this.#unsent -= length + WRITE_BYTES;
      this.#guarded(() => this.#weigh());
    };
  }

  #weigh() {
    const growth = this.#unparsed.bytes + this.#unsent - this.backlog;
    this.backlog += growth;
    this.listener.onBacklog(growth);
    if (this.backlog > this.limits.backlogBytes) throw new Refusal(CLOSE.full, "This connection is too far behind.");
  }

  /** Whatever goes wrong ends this connection, and no other. @param {() => void} task */
  #guarded(task) {
    if (this.#ended) return;
    try {
      task();
    } catch (error) {
      if (error instanceof Refusal) this.close(error.code, error.message);
      else this.close(CLOSE.protocol, "That packet cannot be handled.");
    }
  }

  #end() {
    if (this.#ended) return;
    this.#ended = true;
    const { backlog } = this;
    this.backlog = 0;
    this.listener.onBacklog(-backlog);
    this.listener.onEnd();
  }
}
