import { encode as encodeQr } from "uqr";
import type { FullRecord } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { type Design, kindOf, PLAIN_MODES } from "../../storage/design.js";
import { encode, withoutNames } from "../../storage/links.js";
import { type Child, h, labelled, put, write } from "../../ui/dom.js";
import { FORM_STYLES, toggle } from "../../ui/forms.js";
import { SHARE } from "../../ui/more-icons.js";
import { picture } from "../../ui/pictures.js";
import type { Uses } from "../services.js";
import type { Maker, Sheet } from "../view.js";
import styles from "./share.css";

/** Beyond this a QR code is too fine for a tablet's camera. */
const LONGEST_SCANNABLE = 1200;
/** The widest that the style sheet shows it. */
const QR_PIXELS = 320;

/** The page that opens links: the one that the host names, or the game's own, beside this script. */
function homeOf(host: HTMLElement): string {
  const folder = import.meta.url.replace(/[^/]*$/, "");
  return new URL(host.getAttribute("link-base") ?? folder, document.baseURI).href.replace(/#.*/, "");
}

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

/** The setup is in single quotes, so that its JSON stays readable. */
function embedSnippet(words: Words, design: Design): string {
  const setup = JSON.stringify({ mode: PLAIN_MODES[kindOf(design)], riders: [{}, { bot: "novice" }], ...design });
  const quoted = setup.replace(/[&'<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<script type="module" src="derby-days/derby-days.js"></script>\n<derby-days setup='${quoted}'>${more(words).share.fallback}</derby-days>`;
}

export function share(
  uses: Uses<"words" | "host">,
  subject: { design: Design } | { record: FullRecord },
): Maker<Sheet> {
  return () => {
    const { words } = uses;
    const labels = more(words).share;
    const home = homeOf(uses.host);
    const [code, told] = [h("div"), h("p.told", { role: "status" })];
    const onfocus = ({ target }: FocusEvent): void => (target as HTMLInputElement).select();
    const box = h("input", { type: "text", readonly: true, "aria-label": labels.link, onfocus });
    const show = (named: boolean): void => {
      box.value = `${home}#${encode("record" in subject && !named ? { record: withoutNames(subject.record) } : subject)}`;
      put(code, qrCode(words, box.value));
      put(told, /\/\/(localhost|127\.0\.0\.1)[:/]/.test(home) && labels.onlyHere);
    };
    const copy = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(box.value);
        write(told, labels.copied);
      } catch {
        box.focus();
        box.select();
        write(told, labels.copyByHand);
      }
    };
    const send = (): Promise<unknown> =>
      navigator
        .share({ title: "Derby Days", url: box.value })
        .catch((error) => (error.name === "AbortError" ? undefined : copy()));
    show(false);
    const buttons = h(
      "div.row",
      {},
      "share" in navigator && labelled(SHARE, labels.send, send, "gold"),
      labelled("text", labels.copy, copy),
    );
    return {
      title: labels.title,
      styles: [FORM_STYLES, styles],
      content: [
        h(
          "div.sharing.wide",
          {},
          code,
          h("div.stack", {}, box, buttons, "record" in subject && toggle(labels.names, false, show), told),
        ),
        "design" in subject &&
          h(
            "label.stack.aside",
            {},
            labels.embed,
            h("textarea.snippet", { readonly: true, rows: 3, onfocus }, embedSnippet(words, subject.design)),
          ),
      ],
    };
  };
}
