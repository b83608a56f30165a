// The buttons, and the page's notes, that several screens share.

import { Speech } from "../platform/speech.js";
import { setupOf } from "../play/seating.js";
import { type Child, h, icon, labelled, put, round } from "../ui/dom.js";
import type { Context, Sheet } from "./context.js";

export function tools(context: Context): { element: HTMLElement; refresh(): void } {
  const { host, words } = context;
  const reading = round("speak", words.menu.readAloud, () => {
    context.change({ readAloud: !context.settings.readAloud });
    context.say(context.match.current ? words.menu.readAloud : words.menu.readingAloud);
  });
  const sound = round("sound", words.menu.sound, () => context.change({ muted: !context.settings.muted }));
  const fullScreen = round("full", words.menu.fullScreen, () =>
    (host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen()).catch(() => {}),
  );
  const refresh = (): void => {
    const { muted, readAloud } = context.settings;
    reading.setAttribute("aria-pressed", String(readAloud));
    sound.setAttribute("aria-pressed", String(!muted));
    put(sound, icon(muted ? "muted" : "sound"));
    sound.hidden = host.hasAttribute("muted");
  };
  refresh();
  return {
    element: h("div.tools", {}, Speech.available && reading, sound, document.fullscreenEnabled && fullScreen),
    refresh,
  };
}

/** Starts a game with the table that the menu remembers. */
export function playButton(context: Context): HTMLButtonElement {
  const start = (): void => context.start(setupOf(context.settings.seating));
  return labelled("play", context.words.menu.play, () => context.attempt(start), "big");
}

function ipadSheet({ words }: Context): Sheet {
  return {
    title: words.page.keepOnIpad,
    content: [h("ol", {}, ...words.page.ipadSteps.map((step) => h("li", {}, step)))],
  };
}

export function pageNotes(context: Context): Child[] {
  const { installation, words } = context;
  if (!installation) return [];
  const { offline, install, update, byHand } = installation;
  return [
    offline && h("span.note", {}, icon("tick"), words.page.offline),
    install && labelled("down", words.page.install, install),
    byHand && labelled("down", words.page.keepOnIpad, () => context.open(ipadSheet)),
    update && labelled("again", words.page.update, update),
  ];
}
