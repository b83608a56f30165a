import type { Stage } from "../board/stage.js";
import type { Audience } from "../play/turns.js";
import type { Child } from "../ui/dom.js";

interface Common {
  /** Style sheets of its own, for what is not part of the first screens. */
  styles?: string[];
  /** Once it is in the document. */
  onShown?(): void;
  /** What is stored may have changed, here or in another tab. */
  onRefresh?(): void;
  onLeave?(): void;
}

/** What fills the element, over the board. */
export interface Screen extends Common {
  element: HTMLElement;
  stage: Stage;
  /** For a screen that shows the game in play. */
  audience?: Audience;
  /** Where a party puts its controls, and its signs of who is connected. */
  company?: { tray: HTMLElement; chips?: HTMLElement };
  /** What takes the focus, if the element has it. */
  focus?: HTMLElement;
  /** For a key that the control with the focus does not use. Says whether the screen did. */
  onKey?(event: KeyboardEvent): boolean;
}

/** A dialog over a screen. */
export interface Sheet extends Common {
  title: string;
  content: Child[];
  /** Stays in view while the content scrolls. */
  footer?: Child[];
}

/** Builds a screen or a sheet. It is called again when the language changes, so what must outlast that lives outside it. */
export type Maker<View = Screen | Sheet> = () => View;
