// Comparing and naming plain data.

export function same(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** A pattern's own `test` would also pass a list of one such text. */
export const hasForm = (value: unknown, form: RegExp): boolean => typeof value === "string" && form.test(value);

/** Eleven letters and digits that stand for a value. Stored ids are made of these, so the method must not change. */
export function digest(value: unknown): string {
  const text = JSON.stringify(value);
  let [high, low] = [0x6a09e667, 0x3c6ef372];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x2c1b3c6d);
    high = Math.imul(high + (low >>> 7), 0x297a2d39);
    low ^= high >>> 15;
    high ^= high >>> 13;
  }
  return ((high >>> 11) * 2 ** 32 + (low >>> 0)).toString(36).padStart(11, "0");
}

/** `randomUUID` is missing on plain http. */
export function randomName(): string {
  return digest([...crypto.getRandomValues(new Uint32Array(4))]);
}

let lastDate = 0;

/** The time in milliseconds since 1970, and never twice the same, so that what is stored keeps its order. */
export function now(): number {
  lastDate = Math.max(Date.now(), lastDate + 1);
  return lastDate;
}
