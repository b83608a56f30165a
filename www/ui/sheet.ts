import { type Child, h, round } from "./dom.js";

const TABBABLE = 'button, input:not([type="radio"]), input:checked, textarea, [tabindex="0"]';

/** A dialog, on a veil that closes it when tapped. */
export function sheetFrame(
  { title, content, footer }: { title: string; content: Child[]; footer?: Child[] },
  closeLabel: string,
  close: () => void,
): { dialog: HTMLElement; veil: HTMLElement } {
  const dialog = h(
    "div.panel.sheet",
    { role: "dialog", "aria-label": title, tabindex: -1 },
    h("div.head", {}, h("h2", {}, title), round("close", closeLabel, close)),
    h("div.body", { tabindex: 0 }, ...content),
    footer && h("div.row.foot", {}, ...footer),
  );
  const onclick = ({ target, currentTarget }: Event): unknown => target === currentTarget && close();
  return { dialog, veil: h("div.veil", { onclick }, dialog) };
}

/** Moves the focus round the controls of `frame` that are in use. It is done by hand, since Safari's Tab skips buttons. */
export function tabWithin(frame: HTMLElement, backwards: boolean): void {
  const controls = [...frame.querySelectorAll<HTMLElement>(TABBABLE)].filter(
    (control) => control.offsetParent && !control.closest("[inert]"),
  );
  const place = controls.findIndex((control) => control.matches(":focus"));
  controls.at(backwards ? Math.max(place, 0) - 1 : (place + 1) % controls.length)?.focus();
}
