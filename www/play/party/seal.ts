// A party's secret, and what comes from it. Plain http has no `crypto.subtle`, so the ciphers are a library's.

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, managedNonce } from "@noble/ciphers/utils.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";

const LARGEST_MESSAGE = 131_072;
const SMALL = "0123456789abcdefghijklmnopqrstuvwxyz";

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** A word of 32 bits for each letter makes them even to within a hundred-millionth. */
function randomText(length: number, letters: string): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (word) => letters[word % letters.length]).join("");
}

/** 142 bits. */
export const newSecret = (): string => randomText(24, `${SMALL}ABCDEFGHIJKLMNOPQRSTUVWXYZ`);

/** For a device, or for one connection. */
export const newId = (): string => randomText(8, SMALL);

export class Seal {
  /** All of the party's topics are just below this one. It tells nothing of the key. */
  readonly topic: string;
  readonly #key: Uint8Array;

  constructor(secret: string) {
    const derive = (purpose: string, length: number): Uint8Array =>
      hkdf(sha256, bytesOf(secret), undefined, bytesOf(`derby-days ${purpose}`), length);
    this.topic = `derby-days/${bytesToHex(derive("topic", 16))}`;
    this.#key = derive("key", 32);
  }

  close(message: unknown): Uint8Array {
    return managedNonce(xchacha20poly1305)(this.#key).encrypt(bytesOf(JSON.stringify(message)));
  }

  /** Gives nothing unless it was sealed with this party's secret. What it does give may still be anything. */
  open(payload: Uint8Array): unknown {
    if (payload.length > LARGEST_MESSAGE) return undefined;
    try {
      return JSON.parse(new TextDecoder().decode(managedNonce(xchacha20poly1305)(this.#key).decrypt(payload)));
    } catch {
      return undefined;
    }
  }
}
