import type { FullRecord } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { type Design, kindOf, PLAIN_MODES } from "../../storage/design.js";
import { encode, withoutNames } from "../../storage/links.js";
import type { Occasion } from "../../storage/occasion.js";
import { h, put } from "../../ui/dom.js";
import { FORM_STYLES, toggle } from "../../ui/forms.js";
import { LINK_STYLES, LinkBox, selectAll } from "../parts/link-box.js";
import type { Uses } from "../services.js";
import type { Maker, Sheet } from "../view.js";
import styles from "./share.css";

/** The page that opens links: the one that the host names, or the game's own, beside this script. */
function homeOf(host: HTMLElement): string {
  const folder = import.meta.url.replace(/[^/]*$/, "");
  return new URL(host.getAttribute("link-base") ?? folder, document.baseURI).href.replace(/#.*/, "");
}

/** The setup is in single quotes, so that its JSON stays readable. */
function embedSnippet(words: Words, design: Design): string {
  const setup = JSON.stringify({ mode: PLAIN_MODES[kindOf(design)], riders: [{}, { bot: "novice" }], ...design });
  const quoted = setup.replace(/[&'<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<script type="module" src="derby-days/derby-days.js"></script>\n<derby-days setup='${quoted}'>${more(words).share.fallback}</derby-days>`;
}

export function share(
  uses: Uses<"words" | "host">,
  subject: { design: Design } | { record: FullRecord; occasion?: Occasion },
): Maker<Sheet> {
  return () => {
    const { words } = uses;
    const labels = more(words).share;
    const home = homeOf(uses.host);
    const link = new LinkBox(words);
    const show = (named: boolean): void => {
      link.show(
        `${home}#${encode("record" in subject && !named ? { ...subject, record: withoutNames(subject.record) } : subject)}`,
      );
      put(link.told, /\/\/(localhost|127\.0\.0\.1)[:/]/.test(home) && labels.onlyHere);
    };
    show(false);
    return {
      title: labels.title,
      styles: [FORM_STYLES, LINK_STYLES, styles],
      content: [
        h(
          "div.sharing.wide",
          {},
          link.code,
          h("div.stack", {}, ...link.controls, "record" in subject && toggle(labels.names, false, show), link.told),
        ),
        "design" in subject &&
          h(
            "label.stack.aside",
            {},
            labels.embed,
            h(
              "textarea.snippet",
              { readonly: true, dir: "ltr", rows: 3, onfocus: selectAll },
              embedSnippet(words, subject.design),
            ),
          ),
      ],
    };
  };
}
