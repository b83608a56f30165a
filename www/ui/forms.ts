// Form controls. A screen that uses them lists FORM_STYLES among its styles.

import { type Child, h, put } from "./dom.js";
import styles from "./forms.css";

export const FORM_STYLES = styles;

interface Option<T> {
  value: T;
  label: string;
  /** Stands in for the label on the screen. */
  picture?: Child;
  /** Shows the label too, under the picture. */
  captioned?: boolean;
  disabled?: boolean;
}

export function oneOf<T>(legend: string, options: Option<T>[], current: T, onPick: (value: T) => void): HTMLElement {
  const pills = options.map(({ value, label, picture, captioned, disabled }) =>
    h(
      "label.pill",
      { title: picture && !captioned ? label : undefined },
      h("input", { type: "radio", name: legend, checked: value === current, disabled, onchange: () => onPick(value) }),
      picture,
      h(picture && !captioned ? "span.unseen" : "bdi", {}, label),
    ),
  );
  return h("fieldset", {}, h("legend", {}, legend), h("div.pills", {}, ...pills));
}

export function toggle(
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
  picture?: Child,
): HTMLElement {
  const box = h("input", { type: "checkbox", checked, onchange: (): void => onChange(box.checked) });
  return h("label.toggle", {}, box, picture, h("span", {}, label));
}

/** `longest` is in code points, as the engine counts; `maxlength` would count code units. */
export function textBox(
  label: string,
  value: string,
  placeholder: string,
  longest: number,
  onInput: (text: string) => void,
): HTMLInputElement {
  const oninput = (): void => {
    const kept = [...box.value].slice(0, longest).join("");
    if (kept !== box.value) box.value = kept;
    onInput(kept);
  };
  const box = h("input", {
    type: "text",
    "aria-label": label,
    value,
    placeholder,
    dir: "auto",
    autocomplete: "off",
    spellcheck: "false",
    oninput,
  });
  return box;
}

export function refill(parent: HTMLElement, ...children: Child[]): void {
  keepingFocus(parent, () => put(parent, ...children));
}

/** After `rebuild`, puts the focus back on the control that is now in the same place. */
export function keepingFocus(parent: HTMLElement, rebuild: () => void): void {
  const controls = (): HTMLElement[] => [...parent.querySelectorAll<HTMLElement>("button, input")];
  const place = controls().findIndex((control) => control.matches(":focus"));
  rebuild();
  if (place >= 0) (controls()[place] ?? controls().at(-1))?.focus({ preventScroll: true });
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return h("section.stack", {}, h("h3", {}, title), ...children);
}
