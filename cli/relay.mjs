// The built-in relay: an MQTT broker on a WebSocket, for the game's own pages and topics alone.

import { WebSocketServer } from "ws";
import { Device } from "./relay/device.mjs";
import { CLOSE, LIMITS } from "./relay/limits.mjs";
import { HEADER_BYTES, Link, MOST_PIECES } from "./relay/link.mjs";
import { isLoopback, isOurs } from "./relay/origins.mjs";
import { Parties } from "./relay/parties.mjs";

/** How long a connection that has been refused may take to say goodbye. */
const CLOSING_MS = 1000;
const FOREIGN = "The relay serves only its own pages. If this address is yours, name it with --origin.";

/**
 * @typedef {object} RelayOptions
 * @property {string[]} [origins] pages that may use it, besides those at an address or a private name of the server
 * @property {() => string[]} [reachableAt] the origins at which another device can reach the server
 * @property {boolean} [proxied] whether all connections may come from one address
 * @property {(origin: string) => void} [onForeign] told of a page that was refused
 * @property {Partial<import("./relay/limits.mjs").Limits>} [limits]
 */

export class Relay {
  /** @type {Set<Link>} */
  #links = new Set();
  /** @type {Map<string, number>} */
  #fromAddress = new Map();
  #backlogBytes = 0;
  #parties;
  #sockets;

  /** @param {RelayOptions} options */
  constructor(options = {}) {
    this.options = options;
    this.limits = { ...LIMITS, ...options.limits };
    this.#parties = new Parties(this.limits);
    const settings = {
      noServer: true,
      autoPong: false,
      // Room for a small packet or two in the frame of the largest.
      maxPayload: this.limits.messageBytes + 8 * HEADER_BYTES,
      maxFragments: MOST_PIECES,
      maxBufferedChunks: MOST_PIECES,
      closeTimeout: CLOSING_MS,
      handleProtocols: (/** @type {Set<string>} */ offered) => offered.has("mqtt") && "mqtt",
    };
    this.#sockets = new WebSocketServer(settings);
  }

  get load() {
    const { count: parties, retainedBytes } = this.#parties;
    return { connections: this.#links.size, parties, retainedBytes, backlogBytes: this.#backlogBytes };
  }

  /** Answers a plain request for the relay's path. @type {import("node:http").RequestListener} */
  answer = (request, response) => {
    const ours = isOurs(request, this.options.origins ?? []);
    response.writeHead(ours ? 200 : 403, {
      "content-type": ours ? "application/json" : "text/plain",
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
    });
    response.end(ours ? JSON.stringify({ origins: this.options.reachableAt?.() ?? [] }) : FOREIGN);
  };

  /**
   * Takes a server's `upgrade` event for the relay's path.
   * @param {import("node:http").IncomingMessage} request @param {import("node:stream").Duplex} wire @param {Buffer} head
   */
  upgrade = (request, wire, head) => {
    if (!isOurs(request, this.options.origins ?? [])) {
      this.options.onForeign?.(request.headers.origin ?? `http://${request.headers.host}`);
      return refuseUpgrade(wire, "403 Forbidden", FOREIGN);
    }
    this.#sockets.handleUpgrade(request, wire, head, (socket) => {
      const address = request.socket.remoteAddress ?? "";
      const full = this.#whyFull(address);
      // A browser hides the status of a failed upgrade from its page, but not the code of a close.
      if (full) socket.on("error", () => {}).close(CLOSE.full, full);
      else this.#admit(socket, wire, address);
    });
  };

  /** Drops every connection. */
  close() {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  /** @param {string} address */
  #whyFull(address) {
    const { connections, connectionsAnAddress } = this.limits;
    if (this.#links.size >= connections) return `The relay takes ${connections} connections at most. Try again later.`;
    // A proxy on this machine speaks for everybody, as does any in front of a public name.
    const shared = this.options.proxied || isLoopback(address);
    if (!shared && (this.#fromAddress.get(address) ?? 0) >= connectionsAnAddress)
      return `The relay takes ${connectionsAnAddress} connections from one address at most.`;
    return undefined;
  }

  /** @param {import("ws").WebSocket} socket @param {import("node:stream").Duplex} wire @param {string} address */
  #admit(socket, wire, address) {
    /** @type {Link} */
    const link = new Link(socket, wire, this.limits, {
      onPacket: (packet) => device.onPacket(packet),
      onBacklog: (growth) => this.#onBacklog(growth),
      onEnd: () => {
        this.#links.delete(link);
        this.#count(address, -1);
        device.onEnd();
      },
    });
    const device = new Device(link, this.#parties);
    this.#links.add(link);
    this.#count(address, 1);
  }

  /** @param {string} address @param {number} change */
  #count(address, change) {
    const count = (this.#fromAddress.get(address) ?? 0) + change;
    if (count) this.#fromAddress.set(address, count);
    else this.#fromAddress.delete(address);
  }

  /** Past the limit for all, whoever is furthest behind goes. @param {number} growth */
  #onBacklog(growth) {
    this.#backlogBytes += growth;
    while (growth > 0 && this.#backlogBytes > this.limits.allBacklogsBytes) {
      const furthest = [...this.#links].reduce((one, other) => (other.backlog > one.backlog ? other : one));
      furthest.close(CLOSE.full, "The relay is too far behind. Try again later.");
    }
  }
}

/** @param {import("node:stream").Duplex} wire @param {string} status @param {string} reason */
export function refuseUpgrade(wire, status, reason) {
  const headers = `connection: close\r\ncontent-type: text/plain\r\ncontent-length: ${Buffer.byteLength(reason)}`;
  wire.on("error", () => {}).end(`HTTP/1.1 ${status}\r\n${headers}\r\n\r\n${reason}`, () => wire.destroy());
}
