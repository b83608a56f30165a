import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, MODES, playUntil, randomDesign, seeded } from "../support/games.mjs";
import { importSource } from "../support/source.mjs";

const { encode, decode, withoutNames } = await importSource("links", "storage/links");
const plain = (value) => JSON.parse(JSON.stringify(value));
const read = (link) => plain(decode(link, 20_000));
const NAMES = ["Zoë", "مريم", "<img src=x>", "𝒵 #?&%", "a", undefined];
const design = {
  course: { name: "Hill", finish: 35, hurdles: [2, 7, 10, 16, 21, 24, 30, 31] },
  rails: [1, 2, 3, 4, 1, 2, 3, 4],
};
const link = `https://example.org/game/#${encode({ design })}`;

function randomGame(pick) {
  const mode = MODES[pick(MODES.length)];
  const options = {
    race: { resetRails: !pick(2) },
    team: { team: { name: NAMES[pick(6)], banner: "fr" } },
    show: { tiebreak: pick(2) ? "time" : "jump-off" },
    steeple: { dice: 1 + pick(2) },
    pairs: { resetRails: !pick(2) },
  }[mode];
  const riders = Array.from({ length: mode === "pairs" ? 2 : 2 + pick(3) }, () => ({
    name: NAMES[pick(6)],
    bot: [undefined, "novice", "champion"][pick(3)],
  }));
  const setup = {
    mode,
    riders,
    seed: NAMES[pick(5)],
    first: pick(2) ? pick(2) : undefined,
    ...randomDesign(pick, mode === "steeple"),
    ...options,
  };
  if (mode === "team" && pick(2))
    Object.assign(setup, { riders: [{ pony: 2 }], first: 0, team: { people: ["Ann", ""] } });
  const game = new Game(setup);
  for (let left = pick(200); left > 0 && game.state().phase !== "over"; left--) {
    const action = game.advice("novice");
    const faces = Array.from(
      { length: options.dice ?? 1 },
      () => [1, 2, 3, 4, 6, mode === "steeple" ? 5 : "horseshoe"][pick(6)],
    );
    game.act(["roll", "go"].includes(action.type) && !pick(5) ? { ...action, faces } : action);
  }
  return game.save();
}

test("courses and games come back from their links unchanged", () => {
  const pick = seeded(1);
  for (let trial = 0; trial < 400; trial++) {
    const design = randomDesign(pick, !pick(2));
    design.course.name = NAMES[pick(6)];
    assert.deepEqual(read(encode({ design })), plain({ design }));
    const save = randomGame(pick);
    const code = encode({ record: JSON.parse(save) });
    assert.match(code, new RegExp(`^d${JSON.parse(save).version}[a-zA-Z\\d]+$`));
    assert.equal(Game.load(JSON.stringify(read(`#${code}`).record)).save(), save);
  }
});

test("a classic course, and a whole race, are short", () => {
  assert.ok(encode({ design }).length < 32);
  assert.ok(encode({ record: JSON.parse(playUntil({ seed: undefined }).save) }).length < 110);
});

test("what a messenger adds is ignored", () => {
  const wrapped = [
    `${link}.`,
    `(${link})`,
    `Look: ${link}! Fun, no?`,
    `<${link}>`,
    `_${link}_`,
    `${link}?utm_source=x`,
    `${link}&fbclid=Ab_1`,
    `${link}%29`,
    `${link}#_=_`,
  ];
  const inside = [
    link.replace("#", "?utm_medium=d1#"),
    link.replace("#", "%23"),
    `${link.slice(0, 35)}\r\n${link.slice(35)}\u200b`,
  ];
  for (const text of [...wrapped, ...inside]) assert.deepEqual(read(text), { design }, text);
});

test("every cut and every changed letter is noticed", () => {
  const start = link.indexOf("#") + 1;
  for (let length = start - 1; length < link.length; length++)
    assert.throws(() => read(link.slice(0, length)), { code: "cut-link" });
  for (let at = start; at < link.length; at++) {
    for (const letter of "019azAZ".replace(link[at], "")) {
      assert.throws(() => read(link.slice(0, at) + letter + link.slice(at + 1)), {
        code: /^(bad-link|cut-link|newer-save)$/,
      });
    }
  }
  assert.throws(() => read(link.replace("#d1", "#d9")), { code: "newer-save" });
});

test("a game can be shared with no name in it", () => {
  const team = { name: "Secret", banner: "fr", people: ["Secret", "Secret"] };
  const { save, state } = playUntil({ mode: "team", riders: [{ name: "Secret" }], team });
  const shared = JSON.stringify(read(encode({ record: withoutNames(JSON.parse(save)) })).record);
  assert.doesNotMatch(shared, /Secret/);
  assert.deepEqual(Game.load(shared).state(), state);
});

test("the links of every release still open", () => {
  const links = JSON.parse(readFileSync(new URL("../samples/v1/links.json", import.meta.url)));
  assert.equal(Object.keys(links).length, 7);
  for (const [code, meaning] of Object.entries(links)) assert.deepEqual(read(code), meaning);
});

test("the worked example in the docs is the link of its course", () => {
  const page = readFileSync(new URL("../../docs/formats.md", import.meta.url), "utf8");
  const [, design, code] = /The course `(\{.*?\})`\sis\s`#(\w+)`/s.exec(page);
  assert.equal(encode({ design: JSON.parse(design) }), code);
});
