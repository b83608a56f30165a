import { drawToken } from "../../board/art/effects.js";
import { GOLD, INK, STAR, WHITE } from "../../board/art/palette.js";
import { Pen } from "../../board/art/pen.js";
import type { Point } from "../../board/maths.js";
import { MODES } from "../../modes/index.js";
import { lookOf } from "../../modes/names.js";
import { h } from "../../ui/dom.js";
import type { Story } from "./story.js";

/** Half the slider's thumb, so that the graph and the slider under it line up. */
const INSET = 16;
/** Marks a choice that cost much. */
const LOSS = "M-8-7H8L0 8Z";
const DASHES = [[], [9, 7], [1, 7], [12, 6, 1, 6]];

/** Each rider's chance, step by step. Lines differ by dash and emblem as well as by colour. */
export class Graph {
  readonly canvas: HTMLCanvasElement;

  constructor(
    readonly story: Story,
    label: string,
  ) {
    this.canvas = h("canvas.graph", { role: "img", "aria-label": label });
  }

  draw(moment: number): void {
    const { canvas, story } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    const context = canvas.getContext("2d");
    if (!context || !story.moments.length) return;
    context.scale(devicePixelRatio, devicePixelRatio);
    const pen = new Pen(context);
    const { setup } = story.record;
    // No more points than there are pixels for, however long the game.
    const stride = Math.ceil(story.steps.length / Math.max(width, 1)) || 1;
    const drawn = [...story.moments.keys()].filter((step) => step % stride === 0 || step === story.moments.length - 1);
    const valueAt = (step: number, seat: number): number => story.moments[step].values[seat];
    const scores = drawn.map((step) => valueAt(step, 0));
    const [low, high] = MODES[setup.mode].together ? [Math.min(...scores) - 1, Math.max(...scores) + 1] : [0, 1];
    const place = (step: number, value: number): Point => ({
      x: INSET + ((width - 2 * INSET) * step) / Math.max(1, story.steps.length),
      y: 11 + ((height - 22) * (high - value)) / (high - low),
    });
    for (const value of [low, (low + high) / 2, high])
      pen.line([place(0, value), place(story.steps.length, value)], `${INK}30`, 1);
    pen.line([place(moment, low), place(moment, high)], INK, 2);
    const seats = [...story.moments[0].values.keys()];
    for (const seat of seats) {
      const line = drawn.map((step) => place(step, valueAt(step, seat)));
      context.setLineDash(DASHES[seat]);
      pen.line(line, INK, 4.5);
      pen.line(line, lookOf(setup, seat).tack.colour, 3);
    }
    context.setLineDash([]);
    const turn = story.summary?.turningPoint;
    if (turn) pen.at(place(turn.step + 1, valueAt(turn.step + 1, turn.seat)), () => pen.shape(STAR, GOLD));
    for (const { step } of story.costliest) {
      const seat = Math.min(story.steps[step].before.rider, seats.length - 1);
      pen.at(place(step + 1, valueAt(step + 1, seat)), () => pen.shape(LOSS, WHITE));
    }
    for (const seat of story.moments[moment] ? seats : []) {
      pen.at(place(moment, valueAt(moment, seat)), () => drawToken(pen, lookOf(setup, seat), 13), 0.7);
    }
  }
}
