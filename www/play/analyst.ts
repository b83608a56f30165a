import type { Action, Odds, Setup, Simulation } from "../engine/rules.js";
import type { Job } from "./jobs.js";

/** Asks the full engine, which is loaded at the first question and kept off the page's thread. */
export class Analyst {
  /** `null` once it is known that no worker runs here. */
  #worker: Worker | null | undefined;
  readonly #waiting = new Map<number, (answer?: unknown) => void>();
  #asked = 0;

  advice(save: string): Promise<Action> {
    return this.#ask({ ask: "advice", save });
  }

  odds(save: string): Promise<Odds> {
    return this.#ask({ ask: "odds", save });
  }

  simulate(setup: Setup, games: number): Promise<Simulation> {
    return this.#ask({ ask: "simulate", setup, games });
  }

  /** Open questions are never answered. */
  close(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#waiting.clear();
  }

  async #ask<T>(job: Job): Promise<T> {
    const worker = this.#start();
    const id = this.#asked++;
    const answer = await new Promise((resolve) => {
      if (!worker) return setTimeout(resolve);
      this.#waiting.set(id, resolve);
      worker.postMessage({ id, job });
    });
    this.#waiting.delete(id);
    // A job that failed in the worker is tried here, where a second failure can be reported.
    return (answer ?? (await (await import("./jobs.js")).work(job))) as T;
  }

  #start(): Worker | null {
    if (this.#worker !== undefined) return this.#worker;
    try {
      // Bundlers look for exactly this form.
      this.#worker = new Worker(new URL(WORKER_SCRIPT, import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#waiting.get(data.id)?.(data.answer);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        for (const resolve of this.#waiting.values()) resolve();
        this.close();
      };
    } catch {
      this.#worker = null;
    }
    return this.#worker;
  }
}
