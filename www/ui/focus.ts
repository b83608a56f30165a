export function focusOn(target: HTMLElement | null | undefined): void {
  target?.focus({ preventScroll: true });
}

/** When the control with the focus is removed, browsers give the focus, and so the keys, to the host's page. This keeps it. */
export function keepFocus(frame: HTMLElement, fallback: () => HTMLElement, signal: AbortSignal): void {
  let focused: Element | null = null;
  frame.addEventListener("focusin", ({ target }) => {
    focused = target as Element;
  });
  frame.addEventListener("focusout", ({ target }) =>
    // Some browsers report a removal as a loss of focus, just before it happens.
    queueMicrotask(() => {
      if (focused === target && focused?.isConnected) focused = null;
    }),
  );
  const removals = new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = null;
    if (document.activeElement === document.body) focusOn(fallback());
  });
  removals.observe(frame, { childList: true, subtree: true });
  signal.addEventListener("abort", () => removals.disconnect());
}
