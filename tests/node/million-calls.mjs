// Run by engine.test.mjs, with --expose-gc. Prints the memory in use after a few calls and after a million more.

import { wasmExports } from "../support/wasm-exports.mjs";

const { Game } = await import("../support/games.mjs");
// Tracing the stacks of half a million errors would take most of the time.
Error.stackTraceLimit = 0;
const [exported] = wasmExports;
const game = new Game({ riders: [{}, {}], seed: "memory" });
const save = game.save();
const good = [
  () => game.act({ type: "roll" }),
  () => game.state(),
  () => game.undo(),
  () => game.advice(),
  () => game.save(),
  () => Game.load(save).free(),
];
const throws = Object.defineProperty({}, "type", { get: () => null.type });
const bad = [
  () => game.act(throws),
  () => game.act({ type: "fly" }),
  () => game.undo(),
  () => new Game({ riders: [{ nam: "" }] }),
  () => Game.load("{"),
];

function memoryAfter(calls) {
  for (let made = 0; made < calls; made += good.length + bad.length) {
    for (const call of good) call();
    for (const call of bad) {
      try {
        call();
      } catch (error) {
        if (!error.code) throw error;
      }
    }
  }
  globalThis.gc();
  const table = Object.values(exported).find((each) => each instanceof WebAssembly.Table);
  return { wasm: exported.memory.buffer.byteLength, references: table.length, heap: process.memoryUsage().heapUsed };
}

console.log(JSON.stringify([memoryAfter(20_000), memoryAfter(1_000_000)]));
