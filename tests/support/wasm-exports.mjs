/** The exports of each wasm module instantiated from now on, for a look at their memory. */
export const wasmExports = [];

const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...args) => {
  const made = await instantiate(...args);
  // Node instantiates modules of its own too, in the other form of the call.
  if (made.instance) wasmExports.push(made.instance.exports);
  return made;
};
