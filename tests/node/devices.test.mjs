// Speech, sound and saving files, against stand-ins that behave as the browsers' documentation says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { importSource } from "../support/source.mjs";

const { chooseVoice, rideSounds, saveFile, Sound, Speech } = await importSource(
  "devices",
  ...["download", "sound", "sounds/ride", "speech", "voices"].map((name) => `platform/${name}`),
);

/** Puts stand-ins in the place of a browser's globals, and returns the test's clock. */
function standIn(context, globals) {
  for (const [name, value] of Object.entries({ window: globalThis, ...globals })) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  context.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  context.mock.method(performance, "now", () => Date.now());
  return context.mock.timers;
}

const voice = (lang, voiceURI, more) => ({ lang, voiceURI, localService: true, default: false, ...more });

test("where every voice is the default, a natural one of the player's region is chosen", () => {
  const safari = [
    voice("en-AU", "com.apple.voice.compact.en-AU.Karen"),
    voice("en-GB", "com.apple.eloquence.en-GB.Rocko"),
    voice("en-GB", "com.apple.voice.compact.en-GB.Daniel"),
    voice("en-US", "com.apple.speech.synthesis.voice.BadNews"),
    voice("en-US", "com.apple.speech.synthesis.voice.Fred"),
    voice("en-US", "com.apple.voice.compact.en-US.Samantha"),
    voice("fr-CA", "com.apple.voice.compact.fr-CA.Amelie"),
    voice("fr-FR", "com.apple.eloquence.fr-FR.Jacques"),
    voice("fr-FR", "com.apple.voice.compact.fr-FR.Thomas"),
  ].map((each) => ({ ...each, default: true }));
  const chosen = (language, ...preferred) => chooseVoice(safari, language, preferred).voiceURI.split(".").at(-1);
  assert.deepEqual(
    [chosen("en", "en-GB"), chosen("en", "en-US"), chosen("en", "en-AU"), chosen("en", "fr-FR", "en-gb")],
    ["Daniel", "Samantha", "Karen", "Daniel"],
  );
  assert.deepEqual(
    [chosen("en", "en"), chosen("fr", "en-GB"), chosen("fr", "fr-CA")],
    ["Samantha", "Thomas", "Amelie"],
  );
  assert.equal(chooseVoice(safari.slice(3, 5), "en", ["en-US"]), undefined);
});

test("elsewhere the system's choice stands, and no words go to a voice on the network", () => {
  const voices = [
    voice("en-GB", "Google UK English Female", { localService: false }),
    voice("en-GB", "eSpeak English"),
    voice("en_us", "English United States"),
    voice("en_gb", "English United Kingdom"),
  ];
  assert.equal(chooseVoice(voices, "en", ["en-GB"]), voices[3]);
  assert.equal(chooseVoice(voices.slice(0, 2), "en", ["en-GB"]), voices[1]);
  voices[2].default = true;
  assert.equal(chooseVoice(voices, "en", ["en-GB"]), voices[2]);
});

test("a voice that never reports its end is waited for once, and again when it does report", async (context) => {
  const spoken = [];
  const clock = standIn(context, {
    navigator: { languages: ["en-GB"] },
    SpeechSynthesisUtterance: class {
      constructor(text) {
        this.text = text;
      }
    },
    speechSynthesis: {
      getVoices: () => [],
      speak: (utterance) => spoken.push(utterance),
      cancel() {
        for (const utterance of spoken.splice(0)) utterance.onend();
      },
    },
  });
  const speech = new Speech();
  const isQuiet = () => Promise.race([speech.quiet.then(() => true), settle(false)]);
  speech.say("Conker rolls a 1.", "en");
  speech.say("Your turn, Pebble.", "en");
  clock.tick(2000);
  assert.equal(await isQuiet(), false);
  clock.tick(1000);
  assert.equal(await isQuiet(), true);
  for (let turn = 0; turn < 6; turn++) {
    speech.say("Your turn, Conker.", "en");
    assert.equal(await isQuiet(), true);
  }
  spoken.at(-1).onend();
  speech.say("Conker wins!", "en");
  assert.equal(await isQuiet(), false);
  spoken.at(-1).onend();
  assert.equal(await isQuiet(), true);
});

/** An iPad with its silent switch on. */
function silencedIpad(context) {
  const [contexts, audioSession, document] = [[], { type: "auto" }, new EventTarget()];
  class AudioContext {
    state = "suspended";
    sampleRate = 100;
    get currentTime() {
      return Date.now() / 1000;
    }
    createBuffer = () => ({ getChannelData: () => [] });
    constructor() {
      contexts.push(this);
    }
    async #become(state) {
      this.state = state;
    }
    resume = () => this.#become("running");
    suspend = () => this.#become("suspended");
    close = () => this.#become("closed");
  }
  return {
    contexts,
    audioSession,
    clock: standIn(context, { AudioContext, document, navigator: { audioSession } }),
    isAudible: () =>
      audioSession.type === "playback" && contexts.some((each) => each.state === "running" && !each.dead),
    /** A context says that it runs again after this, but stays silent. Only one that was running is told. */
    interrupt({ hidden }) {
      for (const each of contexts) {
        each.dead = true;
        if (each.state !== "running") continue;
        each.state = "interrupted";
        each.onstatechange?.();
      }
      if (hidden) document.dispatchEvent(new Event("visibilitychange"));
    },
  };
}

test("sound is heard with the silent switch on, and from the first tap after a call or a locked screen", (context) => {
  const ipad = silencedIpad(context);
  const sound = new Sound();
  sound.wake();
  sound.wake();
  assert.deepEqual([ipad.isAudible(), ipad.contexts.length], [true, 1]);
  ipad.interrupt({ hidden: false });
  sound.wake();
  assert.equal(ipad.isAudible(), true);
  ipad.clock.tick(5000);
  ipad.interrupt({ hidden: true });
  sound.wake();
  assert.equal(ipad.isAudible(), true);
  assert.deepEqual(
    ipad.contexts.map(({ state }) => state),
    ["closed", "closed", "running"],
  );
  sound.close();
});

test("the page's audio session is given back when the last game rests, and a host's choice stands", (context) => {
  const { audioSession, clock } = silencedIpad(context);
  const [one, two] = [new Sound(), new Sound()];
  one.wake();
  two.wake();
  one.close();
  assert.equal(audioSession.type, "playback");
  clock.tick(5000);
  assert.equal(audioSession.type, "auto");
  for (const type of ["play-and-record", "ambient", "playback"]) {
    audioSession.type = type;
    two.wake();
    assert.equal(audioSession.type, type);
    clock.tick(5000);
    assert.equal(audioSession.type, type);
  }
  audioSession.type = "auto";
  two.wake();
  audioSession.type = "play-and-record";
  two.close();
  assert.equal(audioSession.type, "play-and-record");
});

/** A `Sound` that has had its tap, with audio nodes that only count what is started. */
function listen(context) {
  const ipad = silencedIpad(context);
  const heard = { notes: 0 };
  const anything = new Proxy(() => anything, {
    get: (_, key) => (key === "start" ? () => heard.notes++ : anything),
    set: () => true,
  });
  for (const kind of ["Gain", "BiquadFilter", "Oscillator", "AudioBufferSource", "Convolver", "DynamicsCompressor"])
    globalThis[`${kind}Node`] = new Proxy(class {}, { construct: () => anything });
  const sound = new Sound();
  sound.wake();
  async function wait(ms) {
    for (let waited = 0; waited < ms; waited += 10) {
      ipad.clock.tick(10);
      await settle();
    }
  }
  /** How many notes the cue starts. None may start in the caller's own task, which is an animation frame. */
  async function play(cue) {
    const before = heard.notes;
    sound.play(cue, {}, rideSounds);
    await settle();
    assert.equal(heard.notes, before);
    await wait(10);
    return heard.notes - before;
  }
  return { ...ipad, heard, sound, wait, play };
}

test("a tune is heard to its end, and a resting pony cannot keep the sound awake", async (context) => {
  const { sound, play, wait, isAudible } = listen(context);
  assert.ok(await play("prizes"));
  sound.wake();
  assert.ok(await play("tap"));
  await wait(5400);
  assert.equal(isAudible(), true);
  await wait(1500);
  assert.equal(isAudible(), false);

  sound.wake();
  await wait(5900);
  assert.ok(await play("snore"));
  await wait(2000);
  assert.equal(await play("snore"), 0);
  await wait(2000);
  assert.equal(isAudible(), false);
  sound.close();
});

test("a cue is dropped if it repeats at once, is late, or the game has gone", async (context) => {
  const { sound, play, wait, clock, heard, audioSession } = listen(context);
  assert.ok(await play("hooves"));
  assert.equal(await play("hooves"), 0);
  await wait(60);
  assert.ok(await play("hooves"));

  for (const late of [350, 450]) {
    heard.notes = 0;
    sound.play("count", {}, rideSounds);
    clock.tick(late);
    await settle();
    assert.equal(heard.notes > 0, late < 400);
  }

  sound.play("whinny");
  sound.close();
  await wait(10);
  assert.deepEqual([heard.notes, audioSession.type], [0, "auto"]);
});

test("saving a file says what became of it", async (context) => {
  const clicked = [];
  const navigator = { standalone: true, maxTouchPoints: 0 };
  const link = { click: () => clicked.push(link.download) };
  standIn(context, { navigator, document: { createElement: () => link } });
  const save = () => saveFile("race", new Date(2025, 2, 1, 12).getTime(), "{}");
  const refuse = (name) => () => Promise.reject(new DOMException("", name));
  // An app in a Mac's Dock downloads.
  assert.equal(await save(), "downloaded");
  navigator.maxTouchPoints = 5;
  // On http:// there is no share sheet.
  await assert.rejects(save(), { code: "not-exported" });
  navigator.share = refuse("NotAllowedError");
  await assert.rejects(save(), { code: "not-exported" });
  navigator.share = refuse("AbortError");
  assert.equal(await save(), "cancelled");
  navigator.share = async () => {};
  assert.equal(await save(), "shared");
  assert.deepEqual(clicked, ["derby-days-race-2025-03-01.json"]);
});
