// Which keys are the game's own. Those stop at the element, and all others go on to the host's page.

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const JUMPS = ["Home", "End", "PageUp", "PageDown"];
const EDITING = [...ARROWS, "Home", "End", "Backspace", "Delete", "Insert"];
/** What a key is called while an accent or an input method is making a letter of it. */
const COMPOSING = ["Dead", "Process", "Unidentified"];
const EDITING_SHORTCUTS = [..."acvxyz"];

/** The digit that a key stands for, by its place too, since French keyboards need Shift for digits. */
export function digitOf({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

export const hasModifier = (event: KeyboardEvent): boolean => event.altKey || event.ctrlKey || event.metaKey;

export const isTextBox = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('input[type="text"], textarea');

function types({ key, altKey, ctrlKey, metaKey, isComposing }: KeyboardEvent): boolean {
  if (isComposing || COMPOSING.includes(key) || EDITING.includes(key)) return true;
  // Ctrl with Alt is how Windows reports AltGr, which types letters.
  if (metaKey || (ctrlKey && !altKey)) return EDITING_SHORTCUTS.includes(key.toLowerCase());
  return [...key].length === 1;
}

function scrolls(target: Element, key: string): boolean {
  const body = target.closest(".body");
  return !!body && body.scrollHeight > body.clientHeight && ["ArrowUp", "ArrowDown", " ", ...JUMPS].includes(key);
}

/** Whether the browser itself does something with this key in the control that has the focus. */
export function controlUses(event: KeyboardEvent): boolean {
  const { key } = event;
  const target = event.target as Element;
  if (isTextBox(target)) return types(event);
  if (hasModifier(event)) return false;
  if (target.matches('[type="range"]')) return [...ARROWS, ...JUMPS].includes(key);
  if (target.matches('[type="radio"]') && ARROWS.includes(key)) return true;
  if (target.matches("button") && key === "Enter") return true;
  return (target.matches("button, input") && key === " ") || scrolls(target, key);
}

/** `use` is offered each key that nothing inside `frame` has used, and says whether it did. */
export function ownKeys(frame: HTMLElement, use: (event: KeyboardEvent) => boolean): void {
  /** The keys that are down and are ours, and whether the browser's own action was prevented. */
  const held = new Map<string, boolean>();
  frame.addEventListener("keydown", (event) => {
    const pressing =
      event.key === "Enter" || event.key === " " || event.key === "Escape" || digitOf(event) !== undefined;
    // A key that is held down presses once.
    const repeats = event.repeat && pressing && !isTextBox(event.target) && held.has(event.code);
    if (repeats || (!event.defaultPrevented && !event.isComposing && use(event))) event.preventDefault();
    const ours = event.defaultPrevented || controlUses(event);
    if (ours) event.stopPropagation();
    if (!ours) held.delete(event.code);
    else if (!event.repeat) held.set(event.code, event.defaultPrevented);
  });
  frame.addEventListener("keypress", (event) => held.has(event.code) && event.stopPropagation());
  frame.addEventListener("keyup", (event) => {
    // A button is pressed as Space comes up, and the focus may have moved to one meanwhile.
    if (held.get(event.code)) event.preventDefault();
    if (held.delete(event.code)) event.stopPropagation();
  });
}
