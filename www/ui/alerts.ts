import type { DerbyError } from "../engine/failure.js";
import { fetched, type Language, type Words } from "../i18n/words.js";
import { h, round } from "./dom.js";

export function explain(words: Words, error: unknown): string {
  const { code, field = "", message = String(error) } = Object(error) as Partial<DerbyError>;
  // Files and links are read by screens that load on demand, and their sentences come with those.
  const { more = fetched.more } = words as Partial<Language>;
  const sentences = { ...words.errors, ...more?.errors };
  // A module that fails to load throws a bare TypeError, which names the file in most browsers.
  if (!code && error instanceof TypeError && /import|module/i.test(message))
    return sentences["load-failed"](/\S+\.js/.exec(message)?.[0] ?? message);
  const known = Object.entries(sentences).find(([name]) => name === code);
  return (known?.[1] ?? sentences.other)(field, message);
}

/** Messages that stay until they are closed, one for each topic. */
export class Alerts {
  readonly element = h("div.alerts");
  readonly #shown = new Map<string, HTMLElement>();

  show(topic: string, text: string, closeLabel: string, role = "alert", action?: HTMLElement): void {
    this.clear(topic);
    const alert = h(
      "div.panel.alert",
      {},
      h("p", { role }, text),
      action,
      round("close", closeLabel, () => this.clear(topic)),
    );
    this.#shown.set(topic, alert);
    this.element.append(alert);
  }

  clear(topic: string): void {
    this.#shown.get(topic)?.remove();
    this.#shown.delete(topic);
  }
}
