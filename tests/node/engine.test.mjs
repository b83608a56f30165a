import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import init, { simulate } from "../../dist/engine.js";
import { tool } from "../../scripts/lib/run.mjs";
import { Game, MODES, playUntil } from "../support/games.mjs";
import { importSource } from "../support/source.mjs";

const riders = [{}, {}];
const refuses = (call, code, message = /./) =>
  assert.throws(call, (error) => error instanceof Error && error.code === code && message.test(error.message));

test("every mode plays to its end, and all that it returns is plain JSON", async () => {
  await init();
  for (const mode of MODES) {
    const game = new Game({ mode, riders: [{ name: "Red" }, { bot: "champion" }], seed: "node" });
    const plain = (value) => assert.deepEqual(JSON.parse(JSON.stringify(value)), value);
    plain(game.odds());
    while (game.state().phase !== "over") {
      plain(game.legal());
      plain(game.act(game.advice()));
      plain(game.state());
    }
    assert.deepEqual(Game.load(game.save()).state(), game.state());
    refuses(() => game.advice(), "game-over");
    game.free();
    game.free();
    for (const call of ["state", "legal", "preview"]) refuses(() => game[call](), "freed");
  }
});

test("the small build and the full one play the same games", async () => {
  const { RawGame } = await importSource("engine");
  for (const mode of MODES) {
    const { save, state } = playUntil({ mode });
    assert.deepEqual([RawGame.load(save).state(), RawGame.load(save).save()], [state, save]);
  }
});

test("both builds list what is legal, preview it and give places", async () => {
  const { RawGame } = await importSource("engine");
  for (const Build of [Game, RawGame]) {
    const game = new Build({ mode: "show", riders, first: 0, seed: "node" });
    assert.deepEqual(game.legal(), [{ type: "roll" }]);
    refuses(() => game.preview({ type: "roll" }), "bad-action", /faces/);
    refuses(() => game.preview({ type: "wait" }), "wrong-phase");
    const four = { type: "roll", faces: [4] };
    assert.deepEqual(game.preview(four), game.act(four));
    assert.deepEqual(game.legal(), [{ type: "wait" }, { type: "go" }]);
    while (game.legal().length) {
      assert.ok(!("places" in game.state()));
      game.act(game.legal()[0]);
    }
    const { places, winners } = game.state();
    assert.deepEqual([places[winners[0]], places[1 - winners[0]]], [1, 2]);
    refuses(() => game.preview({ type: "go" }), "bad-action");
    refuses(() => game.preview(four), "game-over");
  }
});

test("the small build tells the page about modes and fixed scores", async () => {
  const { default: start, RawGame, modes, modeFacts } = await import("../../www/engine/generated/rules.js");
  await start({ module_or_path: readFileSync(new URL("../../www/engine/generated/rules_bg.wasm", import.meta.url)) });
  assert.deepEqual(modes(), MODES);
  assert.deepEqual(modeFacts("team"), {
    minRiders: 1,
    maxRiders: 4,
    die: [1, 2, 3, 4, "horseshoe", 6],
    obstacleSpaces: 0,
    levels: [1, 2, 3, 4],
    options: ["rails", "resetRails", "team"],
  });
  refuses(() => modeFacts("derby"), "bad-argument");
  assert.equal(new RawGame({ mode: "team", riders: [{}] }).fixedScore(), 24);
  assert.equal(new RawGame({ mode: "team", riders }).fixedScore(), undefined);
});

test("a value of any type or size is refused, and changes nothing", () => {
  const cyclic = {};
  cyclic.riders = [cyclic, cyclic];
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const throws = Object.defineProperty({}, "type", { enumerable: true, get: assert.fail });
  const huge = ["x".repeat(1e8), new Array(2 ** 32 - 1), { riders: new Array(1e9) }, { riders, seed: "x".repeat(1e8) }];
  const values = [
    undefined,
    null,
    Number.NaN,
    1n,
    true,
    Symbol(),
    () => {},
    [],
    {},
    new Map(),
    new Uint8Array(9),
    cyclic,
    revoked.proxy,
    throws,
    ...huge,
  ];
  const game = new Game({ riders });
  const before = game.save();
  for (const value of values) {
    refuses(() => new Game(value), "bad-setup");
    refuses(() => game.act(value), "bad-action");
    refuses(() => game.preview(value), "bad-action");
    refuses(() => Game.load(value), value === huge[0] ? "too-large" : "bad-save");
    refuses(() => simulate({ riders }, value), "bad-argument");
    if (value !== undefined) refuses(() => game.advice(value), "bad-argument");
  }
  refuses(() => game.act({ type: "roll", face: [6] }), "bad-action", /"face"/);
  refuses(() => game.act({ type: "wait" }), "wrong-phase", /opening/);
  refuses(() => game.undo(), "nothing-to-undo");
  assert.equal(game.save(), before);
  assert.equal(game.act({ type: "roll" })[0].type, "roll");
});

test("memory does not grow over a million calls, failed ones included", () => {
  const script = new URL("million-calls.mjs", import.meta.url);
  const [early, late] = JSON.parse(
    execFileSync(process.execPath, ["--expose-gc", "--input-type=module"], { input: `import "${script}"` }),
  );
  assert.equal(late.wasm, early.wasm);
  assert.equal(late.references, early.references);
  assert.ok(late.heap - early.heap < 1e6, `the heap grew by ${late.heap - early.heap} bytes`);
});

test("every sample of a released format opens, and ends as it did", () => {
  const samples = new URL("../samples/v1/", import.meta.url);
  const endings = JSON.parse(readFileSync(new URL("endings.json", samples)));
  const games = readdirSync(samples).filter((name) => name.startsWith("game-"));
  assert.deepEqual(games, Object.keys(endings).sort());
  for (const name of games) {
    const state = Game.load(readFileSync(new URL(name, samples), "utf8")).state();
    assert.deepEqual({ ...state, ...endings[name] }, state, name);
  }
});

test("a program of the first release prints what it printed then, and its types still check", () => {
  const sample = (name) => fileURLToPath(new URL(`../samples/v1/${name}`, import.meta.url));
  const node = (...args) => execFileSync(process.execPath, args, { encoding: "utf8" });
  assert.equal(node(sample("program.mjs")), readFileSync(sample("program-js.txt"), "utf8"));
  const options = "--ignoreConfig --noEmit --strict --allowJs --checkJs --module nodenext --target es2022";
  node(tool("typescript", "tsc"), ...options.split(" "), sample("program.mjs"));
});

test("odds are the same to the last bit as in a native build", async () => {
  await init();
  const pinned = readFileSync(new URL("../support/pinned-odds.txt", import.meta.url), "utf8");
  for (const [chance, setup] of pinned
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(" ")))
    assert.equal(new Game(JSON.parse(setup)).odds().win[0], Number(chance), setup);
});
