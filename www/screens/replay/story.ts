import { type FullRecord, modeFacts } from "../../engine/rules.js";
import { type Step, stepsOf } from "../../engine/steps.js";
import { IN_PLAY } from "../../modes/in-play.js";
import { MODES } from "../../modes/index.js";
import type { Background } from "../../play/background/background.js";
import { type CostlyChoice, costliestOf, type Moment, type Summary, summaryOf } from "../../play/story.js";

/** Figures are shown to a tenth of a point, or of a point in a hundred. */
const LEAST_SHOWN = { chance: 0.001, score: 0.1 };

/** A game that is being watched, and as much of its story as has been worked out. */
export class Story {
  readonly steps: Step[];
  /** For the start, and after each step. */
  moments: Moment[] = [];
  /** Present once the story is complete. */
  summary: Summary | undefined;

  constructor(readonly record: FullRecord) {
    this.steps = stepsOf(record);
  }

  /** The widest margin of any sampled figure, or 0. */
  get margin(): number {
    return this.moments.at(-1)?.margin ?? 0;
  }

  get leastShown(): number {
    return MODES[this.record.setup.mode].together ? LEAST_SHOWN.score : LEAST_SHOWN.chance;
  }

  /** A smaller difference between two choices is not told. */
  get leastCost(): number {
    return IN_PLAY[this.record.setup.mode].leastCost ?? Math.max(this.margin, this.leastShown);
  }

  /** Where any person rode, a computer's choices are left out. */
  get costliest(): CostlyChoice[] {
    const { riders } = this.record.setup;
    const counts = (step: number): boolean =>
      !riders[this.steps[step].before.rider].bot || riders.every(({ bot }) => bot);
    return this.summary ? costliestOf(this.moments, this.leastCost, counts) : [];
  }

  async workOut(background: Background, signal: AbortSignal, onProgress: () => void): Promise<void> {
    if (this.summary) return;
    const { record, steps } = this;
    this.moments = [];
    const onPart = (moments: Moment[]): void => {
      this.moments = this.moments.concat(moments);
      if (this.moments.length > steps.length) this.summary = summaryOf(this.moments, steps.at(-1)?.after.winners ?? []);
      onProgress();
    };
    await background.run("story", { record, die: modeFacts(record.setup.mode).die }, { onPart, signal });
  }
}
