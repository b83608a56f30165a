// The prize-giving, on the lawn of the venue.

import { more } from "../../i18n/more.js";
import { MODES } from "../../modes/index.js";
import { verdict } from "../../modes/plain-narration.js";
import { tableOf } from "../../modes/table.js";
import { reducesMotion } from "../../platform/motion.js";
import { bannerPicture } from "../../ui/banners.js";
import { enable, h, labelled } from "../../ui/dom.js";
import { FILM } from "../../ui/more-icons.js";
import type { Uses } from "../services.js";
import type { Screen } from "../view.js";
import type { AftermathNeeds } from "./aftermath.js";
import ceremonyStyles from "./ceremony.css";
import { holdCeremony } from "./ceremony.js";
import plateStyles from "./plates.css";
import { teamGoal } from "./plates.js";
import { layOut, standsOf } from "./podium.js";
import styles from "./results.css";

type Needs = Uses<"board" | "match" | "turns" | "play" | "preferences" | "together"> & AftermathNeeds;

export function resultsScreen(uses: Needs): Screen {
  const { words, board, match, turns, nav } = uses;
  const { game } = match;
  const { setup, state, copy } = game;
  const { together } = MODES[setup.mode];
  // The focus goes to the verdict, so that it is read out, and so that a late key press starts nothing.
  const heading = h("h2", { tabindex: -1 }, verdict(words, setup, state));
  const takeBack = labelled("undo", words.game.takeBack, () => turns.takeBack());
  const again = copy.occasion && { ...copy.occasion, practice: undefined };
  const onTour = !!copy.occasion?.event;
  const onwards = (): unknown => nav.go({ to: "tour", from: copy.occasion?.venue });
  const playAgain = (): unknown => uses.together?.rematch() || uses.play({ ...setup, seed: undefined }, again);
  const wayOn = (): HTMLElement =>
    onTour
      ? labelled("play", more(words).tour.onwards, onwards, "big")
      : labelled("again", more(words).results.again, playAgain, "big");
  const stands = standsOf(uses, game);
  const list = h("ol", {}, ...stands.map(({ element }) => element));
  const crowd = h("div.crowd");
  const arrange = (): void => layOut(list, crowd, stands, together, tableOf(setup).venue.friends);
  const resizes = new ResizeObserver(arrange);
  const ways = h(
    "div.row",
    {},
    wayOn(),
    onTour && labelled("again", more(words).results.again, playAgain),
    labelled(FILM, more(words).results.watch, () =>
      nav.go({ to: "replay", record: copy.record, occasion: copy.occasion }),
    ),
    labelled("home", words.game.menu, () => nav.go({ to: "home" })),
    match.takeBack && takeBack,
  );
  const element = h(
    "div.screen.podium",
    {},
    h(
      "div.billing",
      {},
      together && bannerPicture(setup.team?.banner),
      h("div", {}, heading, together && teamGoal(words, uses.library, game)),
    ),
    ways,
    crowd,
    list,
  );
  let callOff = (): void => {};
  return {
    element,
    styles: [plateStyles, styles, ceremonyStyles],
    stage: { field: element, framing: "lawn" },
    focus: heading,
    company: { tray: ways },
    audience: {
      showGame: () => board.show(tableOf(setup), state),
      showStep: async () => {},
      onChange() {
        enable(takeBack, !turns.locked);
        if (match.current?.copy.id !== copy.id || match.current.save !== game.save) nav.followGame();
      },
    },
    onShown() {
      arrange();
      resizes.observe(list);
      const lively = uses.preferences.speed !== "instant" && !document.hidden;
      // The prize-giving is whole without it, and the Stable has the same presents.
      import("./aftermath.js")
        .then(({ addAftermath }) => element.isConnected && addAftermath(uses, element, game, wayOn))
        .catch(() => "prizes" as const)
        .then((tune) => lively && tune && uses.sound(tune));
      if (lively && !reducesMotion()) callOff = holdCeremony(uses, element, stands);
    },
    onLeave() {
      resizes.disconnect();
      callOff();
    },
  };
}
