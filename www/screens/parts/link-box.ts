// A link to hand on: as a QR code, in a box, and by the buttons that send or copy it.

import { encode as encodeQr } from "uqr";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { type Child, h, labelled, put, write } from "../../ui/dom.js";
import { SHARE } from "../../ui/more-icons.js";
import { picture } from "../../ui/pictures.js";
import styles from "./link-box.css";

export const LINK_STYLES = styles;

/** Beyond this a QR code is too fine for a tablet's camera. */
const LONGEST_SCANNABLE = 1200;
/** The widest that the style sheet shows it. */
const QR_PIXELS = 320;

function qrCode(words: Words, link: string): Child {
  if (link.length > LONGEST_SCANNABLE) return h("p.told", {}, more(words).share.tooLong);
  const { data, size } = encodeQr(link, { ecc: "M", border: 4 });
  // A canvas, since no dark theme or forced palette repaints one.
  const canvas = picture(
    size,
    size,
    ({ context }) => {
      context.translate(-size / 2, -size / 2);
      context.fillStyle = "#fff";
      context.fillRect(0, 0, size, size);
      context.fillStyle = "#000";
      context.fill(
        new Path2D(data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("")),
      );
    },
    Math.ceil(QR_PIXELS / size),
  );
  return h("div.qr", { role: "img", "aria-label": more(words).share.code }, canvas);
}

export const selectAll = ({ target }: FocusEvent): void => (target as HTMLInputElement).select();

export class LinkBox {
  readonly code = h("div");
  readonly controls: HTMLElement[];
  /** Says whether the link was copied. */
  readonly told = h("p.told", { role: "status" });
  readonly #box: HTMLInputElement;

  constructor(readonly words: Words) {
    const labels = more(words).share;
    this.#box = h("input", { type: "text", readonly: true, dir: "ltr", "aria-label": labels.link, onfocus: selectAll });
    const send = "share" in navigator && labelled(SHARE, labels.send, () => this.#send(), "gold");
    const copy = labelled("text", labels.copy, () => this.#copy());
    this.controls = [this.#box, h("div.row", {}, send, copy)];
  }

  show(link: string): void {
    this.#box.value = link;
    put(this.code, qrCode(this.words, link));
  }

  async #copy(): Promise<void> {
    const labels = more(this.words).share;
    try {
      await navigator.clipboard.writeText(this.#box.value);
      write(this.told, labels.copied);
    } catch {
      this.#box.focus();
      this.#box.select();
      write(this.told, labels.copyByHand);
    }
  }

  #send(): Promise<unknown> {
    return navigator
      .share({ title: "Derby Days", url: this.#box.value })
      .catch((error) => (error.name === "AbortError" ? undefined : this.#copy()));
  }
}
