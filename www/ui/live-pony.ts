// A big pony on a canvas of its own, which answers a poke.

import type { Act } from "../board/art/acts/act.js";
import { MOODS, type Mood, PAW } from "../board/art/acts/resting.js";
import type { Look } from "../board/art/look.js";
import type { Pen } from "../board/art/pen.js";
import { drawPony } from "../board/art/pony.js";
import { blend, type Pose } from "../board/art/pony-rig.js";
import { trickAfter } from "../board/art/trick.js";
import { clamp } from "../board/maths.js";
import type { Cue } from "../platform/cues.js";
import { reducesMotion } from "../platform/motion.js";
import { button, h } from "./dom.js";
import { redraw } from "./pictures.js";

/** The side of the square that holds any pose, and how far below its centre the hooves stand. */
const SIDE = 270;
const GROUND = 115;
const MOST_PIXELS = 1400;
/** The time taken to get into an act, and out of it. */
const EASE_MS = 150;

interface Options {
  label: string;
  sound(cue: Cue): void;
  /** What it holds at rest. */
  mood?: Mood;
  /** Leaves out the fidgets on arrival. */
  still?: boolean;
  /** Draws over the pony, about its hooves. */
  adorn?(pen: Pen, pose: Pose): void;
}

export interface LivePony {
  /** A square button. It fills its container, unless a style sheet sizes it. */
  element: HTMLButtonElement;
  /** Does these in turn, in place of whatever it was doing. */
  perform(...acts: Act[]): void;
}

export function livePony(look: Look, { label, sound, mood = "calm", still, adorn }: Options): LivePony {
  const rest = MOODS[mood];
  const canvas = h("canvas", { oncontextrestored: paint });
  let pose = rest;
  let [pixels, frame, pokes] = [0, 0, 0];

  function paint(): void {
    if (canvas.width !== pixels) canvas.width = canvas.height = pixels;
    redraw(canvas, SIDE, (pen) => {
      pen.shadow(-14, GROUND, 62, 8);
      pen.at({ x: 0, y: GROUND }, () => {
        drawPony(pen, look, pose);
        adorn?.(pen, pose);
      });
    });
  }

  function perform(...[act, ...later]: Act[]): void {
    cancelAnimationFrame(frame);
    if (!act) return;
    const [from, start, cues] = [pose, performance.now(), [...(act.cues ?? [])]];
    const expression = reducesMotion() && MOODS[mood === "proud" ? "eager" : "proud"];
    const step = (): void => {
      if (!canvas.isConnected) return;
      const ms = performance.now() - start;
      const t = clamp(ms / act.ms);
      for (; cues[0]?.[0] <= t; cues.shift()) sound(cues[0][1]);
      const acted = blend(from, act.pose(t), clamp(ms / EASE_MS));
      const before = pose;
      pose = t < 1 ? expression || blend(rest, acted, clamp((act.ms - ms) / EASE_MS)) : rest;
      if (pose !== before) paint();
      if (t < 1) frame = requestAnimationFrame(step);
      else perform(...later);
    };
    frame = requestAnimationFrame(step);
  }

  // Leaving the document counts as a change of size, and so frees the pixels.
  new ResizeObserver(() => {
    pixels = Math.min(MOST_PIXELS, Math.round(canvas.clientWidth * devicePixelRatio));
    paint();
  }).observe(canvas);

  const blink: Act = { ms: 1300, pose: (t) => (t > 0.65 && t < 0.76 ? MOODS.blinking : rest) };
  // Nobody has asked for these, so they make no sound.
  if (!still && !reducesMotion()) perform(blink, { ...PAW, cues: [] }, blink);
  const poke = (): void => perform(trickAfter(pokes++));
  return { element: button("live-pony repeats", { "aria-label": label }, poke, canvas), perform };
}
