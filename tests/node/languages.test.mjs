// Every phrase of every language is called with sample arguments, and read.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { languageFolder, readLanguages } from "../../scripts/lib/languages.mjs";
import { cutPoints } from "../../scripts/lib/typeface.mjs";
import { importSource } from "../support/source.mjs";

const [english, ...others] = await readLanguages();
const { chooseVoice, wrap } = await importSource("languages", "platform/voices", "screens/print/wrap");
const inCode = (code) => others.find((language) => language.code === code);

/** Between them they take each plural form of Polish and of Arabic. */
const COUNTS = [0, 1, 2, 3, 5, 11, 22, 100];
const NAME = "Ада";
const TEXTS =
  /^_?(name|field|detail|file|team|gift|need|place|event|game|date|state|child|rider|obstacle|best|cost|choice|margin|fact)$/;

/** A sample for a parameter, by its name in English. Where a name is used both ways, a number also serves as a text. */
function sampleOf(path, parameter, count) {
  const upTo = (most) => Array.from({ length: Math.min(Math.max(count, 1), most) }, (_, index) => index + 1);
  // The bundler numbers names that recur.
  const name = parameter.replace(/\d+$/, "");
  if (path === ".when") return count;
  if (TEXTS.test(name) || (name === "pony" && path.includes(".stable."))) return NAME;
  if (name === "digits") return 1;
  if (name === "shown") return count % 2 ? "horseshoe" : 4;
  if (name === "clears" || (name === "faces" && !path.includes("hints"))) return [...upTo(2), "horseshoe"];
  if (name === "names" || name === "facts") return upTo(3).map(() => NAME);
  if (name === "levels" || (/\.(jumps|hurdlesAt)$/.test(path) && /^(hurdles|spaces)$/.test(name))) return upTo(3);
  return count;
}

/** Each phrase by its path, as the texts that it gives. */
function phrasesOf(words, model = english, path = "") {
  if (typeof model === "object")
    return Object.keys(model).flatMap((key) => phrasesOf(words?.[key], model[key], `${path}.${key}`));
  if (typeof model === "string") return [[path, [words]]];
  const parameters = /\((.*?)\)/s.exec(`${model}`)[1].match(/[a-z_]\w*/gi) ?? [];
  return [[path, COUNTS.map((count) => words(...parameters.map((each) => sampleOf(path, each, count))))]];
}

const lengthsIn = (words, path = "") =>
  Object.entries(words)
    .filter(([, part]) => typeof part === "object")
    .flatMap(([key, part]) =>
      Array.isArray(part) ? `${path}.${key} ${part.length}` : lengthsIn(part, `${path}.${key}`),
    )
    .sort();

const inEnglish = new Map(phrasesOf(english));
/** What is the same in any language: the game's name, and the names of things in a browser. */
const TECHNICAL =
  /Derby Days|JavaScript|WebAssembly|text\/javascript|wasm-unsafe-eval|script-src|Safari|Delete|relay|--host|\.js|QR|MB/g;
const wordsIn = (text) => text.replace(TECHNICAL, "").match(/[a-z]{2,}/gi) ?? [];

for (const language of [english, ...others]) {
  const { code } = language;
  const phrases = phrasesOf(language).filter(([path]) => path !== ".code");

  test(`${code}: each phrase is a whole text, whatever the count`, () => {
    assert.ok(phrases.length > 600);
    for (const [path, texts] of phrases)
      for (const text of texts) {
        assert.equal(typeof text, "string", path);
        assert.doesNotMatch(text, /^\s*$|undefined|NaN|\[object|[#{}]| {2}/u, path);
      }
  });

  if (language === english) continue;

  test(`${code}: no phrase is left in English, or drops a name or a ruling's mark`, () => {
    for (const [path, texts] of phrases)
      for (const [index, text] of texts.entries()) {
        const model = inEnglish.get(path)[index];
        // One or two words may well be the same: "Grand Prix", "Radio".
        if (wordsIn(model).length > 2) assert.notEqual(text, model, path);
        assert.doesNotMatch(text, /\b(the|and|with|your|is)\b/, path);
        if (["ar", "ja"].includes(code)) assert.deepEqual(wordsIn(text), [], path);
        if (!path.includes("errors")) assert.equal(text.includes(NAME), model.includes(NAME), path);
        assert.equal(text.startsWith("*"), model.startsWith("*"), path);
      }
  });

  test(`${code}: its lists are as long as the English ones, and its file is named for it`, () => {
    assert.deepEqual(lengthsIn(language), lengthsIn(english));
    assert.ok(readFileSync(`${languageFolder}/${code}.ts`, "utf8").includes(`code: "${code}"`));
  });

  test(`${code}: the typeface has each of its Latin letters and quotation marks`, () => {
    const used = new Set(phrases.flatMap(([, texts]) => texts.join("").match(/[\p{sc=Latin}\p{Pi}\p{Pf}„¿¡]/gu) ?? []));
    assert.deepEqual(
      [...used].filter((letter) => !cutPoints.includes(letter.codePointAt(0))),
      [],
    );
  });
}

test("Arabic has six forms of a counted noun, in the digits of the board", () => {
  const forms = [0, 1, 2, 3, 11, 100].map(inCode("ar").turns);
  assert.deepEqual(forms, ["0 دور", "دور واحد", "دوران", "3 أدوار", "11 دورًا", "100 دور"]);
  assert.doesNotMatch(inCode("ar").when(0) + inCode("ar").percent(0.5), /[٠-٩]/);
});

test("Arabic keeps a Latin name apart from its sentence", () => {
  assert.ok(inCode("ar").tell.roll("Ada 2", [4]).includes("\u2068Ada 2\u2069"));
});

test("what a child hears in Japanese has no kanji", () => {
  const { ask, line, tell, menu, more } = inCode("ja");
  const model = {
    ask: english.ask,
    line: english.line,
    tell: english.tell,
    menu: english.menu,
    ride: english.more.ride,
  };
  for (const [path, texts] of phrasesOf({ ask, line, tell, menu, ride: more.ride }, model))
    assert.doesNotMatch(texts.join(), /\p{sc=Han}/u, path);
});

test("each language is read by a voice of its own, in the player's accent", () => {
  const tags = ["en-GB", "de-DE", "de-AT", "es-MX", "es-ES", "fr-FR", "it_IT", "pl-PL", "ja-JP", "ar-001"];
  const voices = tags.map((lang) => ({ lang, voiceURI: lang, localService: true, default: lang === "en-GB" }));
  const chosen = ["de", "es", "it", "pl", "ja", "ar"].map((code) => chooseVoice(voices, code, ["de-AT"]).lang);
  assert.deepEqual(chosen, ["de-AT", "es-ES", "it_IT", "pl-PL", "ja-JP", "ar-001"]);
});

test("printed rules wrap at spaces, and in Japanese never before a full stop", () => {
  const upTo = (most) => (line) => line.length <= most;
  assert.deepEqual(wrap("Fold the die now", upTo(8)), ["Fold the", "die now"]);
  assert.deepEqual(wrap("サイコロ。折って", upTo(4)), ["サイコ", "ロ。折っ", "て"]);
});
