// Which of two ponies the roll moves. The board shows where each would land, and a card for each says the same up close.

import type { Camera, Shot } from "../../board/camera.js";
import { prospectAt } from "../../board/layout/prospects.js";
import { spotAt } from "../../board/layout/track.js";
import { clamp, ease } from "../../board/maths.js";
import { heldTurn, shotOfWays, trailOf, turnAfter } from "../../board/motion/rehearsal.js";
import type { Scene } from "../../board/scene.js";
import type { Action } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { sameChoice } from "../../play/story.js";
import { button, h, icon } from "../../ui/dom.js";
import { focusOn } from "../../ui/focus.js";
import { digitOf } from "../../ui/keys.js";
import { facePicture } from "../../ui/pictures.js";
import { ponyLooks } from "../table.js";
import type { Chooser, Question, Reviewer } from "./choices.js";
import { plainCard, ponyCard } from "./pony-card.js";
import { type Outlook, outlooksOf, reasonFor } from "./prospects.js";

const CAMERA_MS = 450;
const BOTH_WAYS = "M2 12h20M7 7l-5 5 5 5M17 7l5 5-5 5";

function inWords({ words, setup, state }: Question, { number, from, to, jumps, rails, free, lost }: Outlook): string {
  const { option } = more(words).pairs;
  return [
    to === setup.course.finish ? option.home(number + 1, from) : option.moves(number + 1, from, to),
    jumps.length > 0 && option.jumps(jumps.map(({ hurdle }) => hurdle + 1)),
    ...rails.map(({ hurdle, level }) => option.rail(hurdle + 1, state.rails?.[hurdle] ?? level, level)),
    free && option.free,
    lost > 0 && option.loses(lost),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The champion's `action` among the `outlooks`, why in words, and the hurdle that this is about. */
function advice(
  { words, setup, state }: Pick<Question, "words" | "setup" | "state">,
  outlooks: Outlook[],
  action: Action,
) {
  const index = outlooks.findIndex((outlook) => sameChoice(outlook.action, action));
  const pick = outlooks[index];
  const { kind, hurdle } = reasonFor(pick, outlooks[1 - index], state, setup.course.hurdles);
  return { index, pick, hurdle, reason: more(words).pairs.hints[kind](pick.number + 1, pick.to - pick.from) };
}

export const reviewPony: Reviewer = (question, best) => {
  const { setup, state } = question;
  const outlooks = outlooksOf(question);
  const { index, reason } = advice(question, outlooks, best);
  const cards = outlooks.map((outlook) => ponyCard(ponyLooks(setup, state.rider)[outlook.number], outlook));
  return { reason, chosen: cards[1 - index], best: cards[index] };
};

export const ponyChoices: Chooser = (question) => {
  const { words, board, setup, state, name, answer } = question;
  const labels = more(words).pairs;
  const across = ({ from }: Outlook): number => (board.view ? spotAt(board.view.track, from).x : from);
  // The cards are in the order of the ponies on the board.
  const outlooks = outlooksOf(question).sort((one, other) => across(one) - across(other));
  const looks = ponyLooks(setup, state.rider);
  /** Once a hint has been asked for: the pony, and the hurdle that is the reason. */
  let advised: { picked?: number; marked?: number } = {};
  const asked = performance.now();
  /** When the ponies last began to take turns. */
  let began = asked;
  let closer: { resting: Shot; shot: Shot } | undefined;

  function cameraFrom(resting: Shot, travels: boolean): Camera {
    if (closer?.resting !== resting) closer = { resting, shot: shotOfWays(resting, outlooks) };
    return { from: resting, to: closer.shot, t: travels ? ease(clamp((performance.now() - asked) / CAMERA_MS)) : 1 };
  }

  function show(picked = advised.picked): void {
    const amend = (scene: Scene, travels: boolean): Scene => {
      const byTurns = travels ? turnAfter(performance.now() - began, outlooks) : undefined;
      const rehearsal = picked === undefined ? byTurns : heldTurn(picked);
      for (const [index, card] of cards.entries())
        card.classList.toggle("leading", outlooks[index].pony === rehearsal?.pony);
      return { ...scene, rehearsal, trail: trailOf(outlooks, rehearsal), camera: cameraFrom(scene.camera.to, travels) };
    };
    board.note({ prospects: outlooks, marked: advised.marked, amend });
  }

  const cards: HTMLElement[] = outlooks.map((outlook) =>
    button(
      "prospect",
      {
        "aria-label": inWords(question, outlook),
        "aria-keyshortcuts": outlook.number + 1,
        onpointerenter: () => show(outlook.pony),
        onpointerleave: () => show(),
        // The focus that the game itself puts on the first card points at neither.
        onfocus: ({ relatedTarget }: FocusEvent) => cards.some((card) => card === relatedTarget) && show(outlook.pony),
      },
      () => answer(outlook.action),
      plainCard(looks[outlook.number], outlook),
    ),
  );
  const choose = (outlook: Outlook | undefined): boolean => {
    if (outlook) answer(outlook.action);
    return !!outlook;
  };
  // One roll, which goes this way or that. The cards are in the rider's colour, since both ponies are theirs.
  const fork = h("div.fork", {}, facePicture(state.face ?? "horseshoe"), icon(BOTH_WAYS));
  const both = h("div.prospects", { dir: "ltr" }, cards[0], fork, cards[1]);
  both.style.setProperty("--silk", looks[0].tack.colour);
  show();
  return {
    prompt: labels.ask(name, state.face ?? "horseshoe"),
    line: labels.line,
    content: [both],
    focus: cards[0],
    onTap(place) {
      const { view, scene } = board;
      const tapped = view && scene ? prospectAt(view, scene, outlooks, place) : undefined;
      // One who taps elsewhere is shown the ways again.
      if (!tapped && !scene?.rehearsal) began = performance.now();
      return choose(tapped);
    },
    onKey(event) {
      const card = { ArrowLeft: cards[0], ArrowRight: cards[1] }[event.key];
      if (card) focusOn(card);
      return !!card || choose(outlooks.find(({ number }) => number + 1 === digitOf(event)));
    },
    advise(action) {
      const { index, pick, hurdle, reason } = advice(question, outlooks, action);
      cards[index].classList.add("advised");
      advised = { picked: pick.pony, marked: hurdle };
      show();
      return reason;
    },
  };
};
