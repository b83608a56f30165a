import { ICONS, type Icon } from "./icons.js";

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

function fill<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== undefined && (value !== false || name.startsWith("aria-")))
      element.setAttribute(name, String(value));
  }
  put(element, ...children);
  return element;
}

/** Replaces an element's children. Text is only ever added as text. */
export function put(parent: ParentNode, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => !!child));
}

/** `tag` may carry classes, as in `div.row.wide`. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K | `${K}.${string}`,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const [name, ...classes] = tag.split(".");
  return fill(document.createElement(name as K), { class: classes.join(" ") || undefined, ...attributes }, children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag) as SVGElement, attributes, children);
}

/** One that points along the line of text is mirrored with it. */
export function icon(path: Icon | `M${string}`): SVGElement {
  return svg(
    "svg",
    { class: /left|right|undo|text/.test(path) ? "icon points" : "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: ICONS[path as Icon] ?? path }),
  );
}

/** A button that ignores taps while `aria-disabled`, which, unlike `disabled`, lets it keep the focus. */
export function button(
  classes: string,
  attributes: Attributes,
  onTap: () => unknown,
  ...children: Child[]
): HTMLButtonElement {
  const onclick = (): unknown => element.getAttribute("aria-disabled") === "true" || onTap();
  const element = h("button", { type: "button", class: classes || undefined, onclick, ...attributes }, ...children);
  return element;
}

export function labelled(
  picture: Parameters<typeof icon>[0],
  label: string,
  onTap: () => unknown,
  classes = "",
): HTMLButtonElement {
  return button(classes, {}, onTap, icon(picture), h("span", {}, label));
}

/** With the class `repeats`, as for a step forwards, each of two quick taps counts. */
export function round(
  picture: Parameters<typeof icon>[0],
  label: string,
  onTap: () => unknown,
  classes = "",
): HTMLButtonElement {
  return button(`round ${classes}`.trim(), { "aria-label": label, title: label }, onTap, icon(picture));
}

export function enable(element: Element, enabled: boolean): void {
  element.setAttribute("aria-disabled", String(!enabled));
}

/** Leaves equal text alone, so that a screen reader does not hear it again. */
export function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A user's own text, which may run right to left. */
export function typed(text: string): HTMLElement {
  return h("bdi", {}, text);
}

const sheets = new Map<string, CSSStyleSheet>();

/** Constructed style sheets need no `unsafe-inline`, and stay inside the shadow root. */
export function adopt(root: DocumentOrShadowRoot, css: string): CSSStyleSheet {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  return sheet;
}
