import type { Drag } from "./drags.js";
import type { Point } from "./maths.js";
import type { Scene } from "./scene.js";
import type { Halt } from "./timeline.js";
import type { Framing } from "./view.js";

/** What a screen tells the board, and hears from it. */
export interface Stage {
  /** The element that marks the part of the board that no control covers. */
  field: Element;
  framing?: Framing;
  /** What the dice are thrown from. */
  hand?: Element;
  scoreboard?(seat: number): Element | undefined;
  /** Hears each scene once it has been painted, and the hoofprint that is to be tapped, if any. */
  onFrame?(scene: Scene, halt?: Halt): void;
  onLayout?(): void;
  /** Says whether it used the tap. If not, it is a poke. */
  onTap?(place: Point): unknown;
  /** Takes a drag that begins here, or leaves it to the page. */
  grab?(place: Point): Drag | undefined;
}

/** What a screen adds to a scene at rest. */
export interface Notes extends Pick<Scene, "marked" | "wish" | "prospects"> {
  /** Restages each frame, and the action that follows sets out from there. It is told whether the camera may travel. */
  amend?(scene: Scene, travels: boolean): Scene;
}
