/** Reads aloud with the device's own voices. */
export class Speech {
  static get available(): boolean {
    return typeof speechSynthesis !== "undefined";
  }

  #last: Promise<void> = Promise.resolve();
  #pending = 0;

  /** Settles when all that was asked for has been said, or should have been: some devices never report the end. */
  get quiet(): Promise<void> {
    return this.#last;
  }

  say(text: string, language: string): void {
    if (!Speech.available || !text) return;
    // Words that trail far behind the board would only confuse.
    if (this.#pending > 2) this.stop();
    const utterance = new SpeechSynthesisUtterance(text);
    const voices = speechSynthesis.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(language));
    const voice =
      voices.find((each) => each.default) ?? voices.find((each) => each.lang === navigator.language) ?? voices[0];
    Object.assign(utterance, { lang: language, rate: 0.95 }, voice && { voice, lang: voice.lang });
    this.#pending++;
    this.#last = new Promise<void>((done) => {
      const patience = setTimeout(done, (1000 + text.length * 90) * this.#pending);
      utterance.onend = utterance.onerror = () => {
        clearTimeout(patience);
        done();
      };
    }).then(() => {
      this.#pending--;
    });
    speechSynthesis.speak(utterance);
  }

  /** The page has one queue for everybody, so it is cleared only while we are in it. */
  stop(): void {
    if (this.#pending) speechSynthesis.cancel();
  }
}
