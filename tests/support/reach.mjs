// Brings a page to any screen of screens.mjs, quickly.

import { readFileSync } from "node:fs";
import { openDevice, overMqtt, source } from "./device.mjs";
import { startRelay } from "./relay.mjs";

const TEXTS = JSON.parse(readFileSync(new URL("../samples/v1/used-storage.json", import.meta.url)));

/** The body of a page for `reach`. */
export const FULL_PAGE = "<style>derby-days { position: fixed; inset: 0; height: 100% }</style>";

/** Runs in the page. Where screens are made again and again, most of the work is painting which nobody looks at. */
export function paintNothing() {
  for (const name of ["fill", "stroke", "fillRect", "fillText", "strokeText", "drawImage"])
    CanvasRenderingContext2D.prototype[name] = () => {};
}

/** Runs in the page: a new element, on the storage of a used device, brought to a screen by script. */
async function goTo({ texts, screen }) {
  document.querySelector("derby-days")?.remove();
  await new Promise((done) => setTimeout(done));
  localStorage.clear();
  Object.assign(localStorage, texts);
  const settings = Object.keys(texts).find((key) => key.endsWith("settings"));
  localStorage[settings] = JSON.stringify({ ...JSON.parse(texts[settings]), odds: false, ...screen.settings });
  // The engine takes a new game's seed as bytes. Ids are taken as words, and stay random.
  const random = Crypto.prototype.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) =>
    screen.dice && array instanceof Uint8Array ? array.fill(screen.dice) : random(array);
  const element = Object.assign(document.createElement("derby-days"), { requestFullscreen: async () => {} });
  for (const [name, value] of Object.entries({ "storage-key": "/games/derby/", speed: screen.speed ?? "instant" }))
    element.setAttribute(name, value);
  if (screen.relay) element.setAttribute("relay", screen.relay);
  document.body.append(element);
  await element.ready;
  const root = element.shadowRoot;
  const find = async (selector, wanted = () => true) => {
    for (const end = Date.now() + 30_000; Date.now() < end; ) {
      const found = [...root.querySelectorAll(selector)].findLast(wanted);
      if (found) return found;
      await new Promise((done) => setTimeout(done, 10));
    }
    throw new Error(`${selector} never came, on the way ${screen.taps}`);
  };
  if (screen.save) await element.load(screen.save);
  if (screen.link) await element.openLink(screen.link);
  for (const step of screen.taps ?? []) {
    const { selector = 'button:not([aria-disabled="true"])', until } = step;
    const isNamed = (each) => step.selector || (each.ariaLabel ?? each.textContent) === step;
    do {
      (await find(until ? `${selector}, ${until}` : selector, isNamed)).click();
      if (until) await new Promise((done) => setTimeout(done));
    } while (until && !root.querySelector(until));
  }
  await find(screen.shows);
  if (screen.act) element.act(screen.act);
}

/** Gives a screen the relay that it needs, and the other device's invitation. `close` puts those away. */
export async function withRelay(screen, origin) {
  if (!screen.relay) return { screen, close() {} };
  const relay = await startRelay({ origins: [origin] });
  const other = screen.invited && openDevice(overMqtt(relay.url));
  const link = other && `#${source.encodeInvitation(other.host({ riders: [{}, {}] }, [1]))}`;
  const close = () => {
    other?.close();
    relay.close();
  };
  return { screen: { ...screen, relay: relay.url, link }, close };
}

export const reach = (page, screen) => page.evaluate(goTo, { texts: TEXTS, screen });
