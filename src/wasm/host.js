// What host.rs asks of JavaScript.

const THREW = Symbol();

// A proxy or a getter can throw from any look at it, which must not unwind through Rust. It is caught here,
// because wasm-bindgen's own `catch` leaks a slot of its table of references at each throw.
const guarded = (look) => (value, key) => {
  try {
    return look(value, key);
  } catch {
    return THREW;
  }
};

export const threw = (result) => result === THREW;
export const property = guarded((value, key) => value[key]);
export const ownKeys = guarded(Object.keys);
export const classTag = guarded((value) => Object.prototype.toString.call(value));
export const cut = (text, length) => text.slice(0, length);
export const failure = (code, field, message) => Object.assign(new Error(message), { code, field });

export function parse(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    return error;
  }
}

export const complaintIn = (parsed) => (parsed instanceof Error ? parsed.message : undefined);
