// Installing, playing offline, full screen and sharing.

import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { classicDesign, kindFor } from "../../storage/design.js";
import { designOf } from "../../storage/seating.js";
import { h, icon, labelled } from "../../ui/dom.js";
import { section } from "../../ui/forms.js";
import { DOWN, SHARE } from "../../ui/more-icons.js";
import type { Uses } from "../services.js";
import type { Sheet } from "../view.js";

export type DeviceNeeds = Uses<"words" | "installation" | "nav" | "host" | "lobby">;

const FULL_SCREEN = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

function ipadSheet(words: Words): Sheet {
  const { keepOnIpad, ipadSteps } = more(words).device;
  return { title: keepOnIpad, content: [h("ol", {}, ...ipadSteps.map((step) => h("li", {}, step)))] };
}

export function deviceSection(uses: DeviceNeeds): HTMLElement {
  const { words, installation, nav, host, lobby } = uses;
  const { device: labels, settings } = more(words);
  const fullScreen = (): unknown =>
    (host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen()).catch(() => {});
  const share = (): unknown => {
    const design = designOf(lobby.seating) ?? classicDesign(kindFor(lobby.seating.mode));
    return nav.go({ to: "share", subject: { design } });
  };
  return section(
    labels.title,
    installation?.offline && h("p.row.start", {}, icon("tick"), words.page.offline),
    installation?.update && labelled("again", words.page.update, installation.update, "gold"),
    installation?.install && labelled(DOWN, labels.install, installation.install),
    installation?.byHand && labelled(DOWN, labels.keepOnIpad, () => nav.open(() => ipadSheet(uses.words))),
    document.fullscreenEnabled && labelled(FULL_SCREEN, labels.fullScreen, fullScreen),
    labelled(SHARE, settings.share, share),
    h("p.aside", {}, settings.about),
  );
}
