// The names of a pony and its child, and the way out of the stable.

import { limits } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { isolated } from "../../modes/names.js";
import { giveBack, removeChild } from "../../storage/stable.js";
import { button, h, labelled } from "../../ui/dom.js";
import { refill, textBox } from "../../ui/forms.js";
import { BIN } from "../../ui/more-icons.js";
import { portrait } from "../../ui/pictures.js";
import type { Sheet } from "../view.js";
import { namePicture, PICKED_NAMES } from "./art/names.js";
import type { Visit } from "./visit.js";

export function namingSheet(visit: Visit): Sheet {
  const { uses } = visit;
  const { words, nav } = uses;
  const { stable } = more(words);

  /** A name is stored once it is whole, since half of one might be another rider's, and bring their rosettes. */
  function field(part: "ponyName" | "name", of: "pony" | "rider") {
    let edited = false;
    const box = textBox(stable[part], visit.child[part], "", limits().name, () => {
      edited = true;
    });
    const keep = (): void => {
      if (!edited) return;
      edited = false;
      visit.change({ [part]: box.value.trim() });
    };
    box.addEventListener("change", keep);
    const element = h("label.named", {}, h("span.medal", {}, portrait(visit.look, of)), h("b", {}, stable[part]), box);
    const refresh = (): void => {
      if (!edited) box.value = visit.child[part];
    };
    return { element, keep, refresh };
  }

  const fields = [field("ponyName", "pony"), field("name", "rider")];
  const picks = PICKED_NAMES.map((picked) => {
    const name = stable.names[picked];
    const pick = (): void => {
      fields[0].keep();
      visit.change({ ponyName: name });
      uses.sound("pop");
      uses.say(name);
    };
    return { name, element: button("pick", {}, pick, namePicture(words, name), h("span", {}, name)) };
  });

  // A child who cannot read may well have claimed a sister's.
  const claims = h("div.row.start");
  const claimButtons = (): HTMLElement[] =>
    [...visit.claimed].map(([rider, { name, pony }]) =>
      labelled("undo", stable.giveBack(isolated(name.trim() || words.ponies[pony])), () => {
        giveBack(uses.library, visit.child.id, rider);
        nav.refresh();
      }),
    );

  function onRefresh(): void {
    refill(claims, ...claimButtons());
    for (const { refresh } of fields) refresh();
    for (const { name, element } of picks) element.setAttribute("aria-pressed", String(name === visit.child.ponyName));
  }
  onRefresh();

  const remove = (): void => {
    removeChild(uses.library, visit.child.id);
    nav.go({ to: "stable" });
  };
  const leaving = h(
    "div.stack",
    { hidden: true },
    claims,
    h("p.aside", {}, stable.removing),
    h("div", {}, labelled(BIN, stable.remove, remove)),
  );
  const unfold = labelled("grownUps", words.menu.grownUps, () => {
    leaving.hidden = !leaving.hidden;
    unfold.setAttribute("aria-expanded", String(!leaving.hidden));
    leaving.scrollIntoView({ block: "nearest" });
  });
  unfold.setAttribute("aria-expanded", "false");

  return {
    title: stable.naming,
    content: [
      h("div.picks.wide", { role: "group", "aria-label": stable.pick }, ...picks.map(({ element }) => element)),
      h("div.name-fields", {}, ...fields.map(({ element }) => element)),
      h("div", {}, unfold),
      leaving,
    ],
    footer: [labelled("tick", stable.done, () => nav.closeSheet(), "big")],
    onRefresh,
    onLeave() {
      for (const { keep } of fields) keep();
    },
  };
}
