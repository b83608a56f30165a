/** Named texts under one prefix in localStorage, or only in memory where there is no key or no storage. */
export class Store {
  /** What could not be, or must not be, written. `null` stands for a removal. */
  readonly #memory = new Map<string, string | null>();
  readonly #prefix: string;
  #warned = false;
  /** Called the first time that something cannot be saved. */
  onTrouble = (): void => {};

  constructor(readonly key: string | null) {
    this.#prefix = `derby-days:${encodeURIComponent(key ?? "")}:`;
  }

  get(name: string): string | null {
    const held = this.#memory.get(name);
    if (held !== undefined || this.key === null) return held ?? null;
    try {
      return localStorage.getItem(this.#prefix + name);
    } catch {
      return null;
    }
  }

  /** Says whether the text is as safe as this store can make it. */
  set(name: string, text: string | null): boolean {
    this.#memory.set(name, text);
    if (this.key === null) return true;
    try {
      if (text === null) localStorage.removeItem(this.#prefix + name);
      else localStorage.setItem(this.#prefix + name, text);
      return this.#memory.delete(name);
    } catch {
      if (!this.#warned) this.onTrouble();
      this.#warned = true;
      return false;
    }
  }

  /** Holds a text for this visit, leaving what is stored under its name alone. */
  hold(name: string, text: string | null): void {
    this.#memory.set(name, text);
  }

  /** Calls `listener` when another tab writes here. */
  watch(listener: () => void, signal: AbortSignal): void {
    if (this.key !== null)
      addEventListener("storage", (event) => event.key?.startsWith(this.#prefix) && listener(), { signal });
  }
}
