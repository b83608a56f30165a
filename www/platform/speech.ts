import { chooseVoice } from "./voices.js";

/** Longer than any voice takes to say it. A kana or an Arabic letter says more than a Latin one, as it has more bytes. */
const patienceFor = ({ text }: SpeechSynthesisUtterance): number => 1000 + new Blob([text]).size * 90;

/** Reads aloud with the device's own voices. */
export class Speech {
  static get available(): boolean {
    return typeof speechSynthesis !== "undefined";
  }

  /** What has still to be said, starting with what is being said. */
  #queue: SpeechSynthesisUtterance[] = [];
  /** False from when an end is overdue until one is reported. Some devices never report any. */
  #reportsEnds = true;
  #waiting: (() => void)[] = [];
  #patience = 0;

  /** Settles when all that was asked for has been said; at once, if the voice has shown that it will not tell. */
  get quiet(): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#release();
    });
  }

  say(text: string, language: string): void {
    if (!Speech.available || !text) return;
    // Words that trail far behind the board would only confuse.
    if (this.#queue.length > 2) this.stop();
    const utterance = new SpeechSynthesisUtterance(text);
    const voice = chooseVoice(speechSynthesis.getVoices(), language, navigator.languages);
    Object.assign(utterance, { lang: language, rate: 0.95 }, voice && { voice, lang: voice.lang });
    const queue = this.#queue;
    utterance.onend = () => {
      // An end that comes of our own `stop` proves nothing.
      if (queue === this.#queue) this.#reportsEnds = true;
      this.#finish(utterance);
    };
    utterance.onerror = () => this.#finish(utterance);
    if (queue.push(utterance) === 1) this.#awaitFirst();
    speechSynthesis.speak(utterance);
  }

  /** The page has one queue for everybody, so it is cleared only while we are in it. */
  stop(): void {
    if (!this.#queue.length) return;
    this.#queue = [];
    this.#awaitFirst();
    speechSynthesis.cancel();
  }

  #finish(utterance: SpeechSynthesisUtterance): void {
    const done = this.#queue.indexOf(utterance) + 1;
    if (!done) return;
    this.#queue.splice(0, done);
    this.#awaitFirst();
  }

  #awaitFirst(): void {
    clearTimeout(this.#patience);
    this.#release();
    const [first] = this.#queue;
    if (!first) return;
    this.#patience = window.setTimeout(() => {
      this.#reportsEnds = false;
      this.#finish(first);
    }, patienceFor(first));
  }

  #release(): void {
    if (this.#queue.length && this.#reportsEnds) return;
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
