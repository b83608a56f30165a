// The buttons that several screens share.

import { Speech } from "../../platform/speech.js";
import { h, icon, labelled, put, round } from "../../ui/dom.js";
import type { Uses } from "../services.js";

export type ToolsNeed = Uses<"words" | "preferences" | "say">;

/** `greeting` is the first thing that is read aloud. */
export function tools(
  uses: ToolsNeed,
  greeting = uses.words.menu.readAloud,
): { element: HTMLElement; refresh(): void } {
  const { words, preferences } = uses;
  const reading = round("speak", words.menu.readAloud, () => {
    preferences.change({ readAloud: !preferences.settings.readAloud });
    refresh();
    uses.say(greeting);
  });
  const sound = round("sound", words.menu.sound, () => {
    preferences.change({ muted: !preferences.settings.muted });
    refresh();
  });
  function refresh(): void {
    const { muted, readAloud } = preferences.settings;
    reading.setAttribute("aria-pressed", String(readAloud));
    put(sound, icon(muted ? "muted" : "sound"));
    sound.setAttribute("aria-pressed", String(!muted));
    sound.hidden = preferences.isFixed("muted");
  }
  refresh();
  return {
    element: h("div.tools", {}, Speech.available && reading, sound),
    refresh,
  };
}

export function playButton(uses: Uses<"words" | "lobby" | "play">): HTMLButtonElement {
  return labelled("play", uses.words.menu.play, () => uses.play(uses.lobby.setup, uses.lobby.occasion), "big");
}

export function grownUpsButton({ words, nav }: Uses<"words" | "nav">): HTMLButtonElement {
  return labelled("grownUps", words.menu.grownUps, () => nav.go({ to: "grown-ups" }));
}
