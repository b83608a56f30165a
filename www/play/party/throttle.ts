const BURST = 10;
const REFILL_MS = 50;

/** Runs a task at once when asked, but in a long burst only every so often, for all the requests since. */
export class Throttle {
  #spent = 0;
  #wanted = false;
  #refill: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly task: () => void) {}

  ask(): void {
    this.#wanted = true;
    this.#run();
  }

  /** Does what is still wanted, and leaves no timer. */
  finish(): void {
    clearTimeout(this.#refill);
    if (this.#wanted) this.task();
    [this.#spent, this.#wanted, this.#refill] = [0, false, undefined];
  }

  #run(): void {
    if (this.#wanted && this.#spent < BURST) {
      this.#wanted = false;
      this.#spent++;
      this.task();
    }
    if (!this.#spent) return;
    this.#refill ??= setTimeout(() => {
      this.#refill = undefined;
      this.#spent--;
      this.#run();
    }, REFILL_MS);
  }
}
