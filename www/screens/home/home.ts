import { completeSetup, firstState, type Mode, modes } from "../../engine/rules.js";
import { modePicture, tableOf } from "../../modes/table.js";
import { isLittle, littleGame, PRINTED_GAME } from "../../play/little-ones.js";
import { designOf, ridersOf, sharesOnePony } from "../../storage/seating.js";
import { button, h, icon, labelled, typed, write } from "../../ui/dom.js";
import { cup, door, drawing, farAway, mapAndPencil, rockingHorse, ruleBook } from "../../ui/drawings.js";
import { title } from "../../ui/title.js";
import { grownUpsButton, playButton, type ToolsNeed, tools } from "../parts/tools.js";
import type { Uses } from "../services.js";
import type { Screen } from "../view.js";
import { cast } from "./cast.js";

type Needs = Uses<"board" | "match" | "lobby" | "play" | "nav" | "sound" | "installation" | "stage"> & ToolsNeed;

export function homeScreen(uses: Needs): Screen {
  const { words, board, match, lobby, nav } = uses;
  const { menu } = words;
  const pick = (mode: Mode): void => {
    lobby.pickMode(mode);
    onRefresh();
    uses.sound("pop");
    uses.say(words.modes[mode]);
  };
  const switchLittle = (): void => {
    const wanted = !isLittle(lobby.seating);
    lobby.changeLevel(wanted ? littleGame(words.littleCourses) : PRINTED_GAME);
    onRefresh();
    uses.sound(wanted ? "giggle" : "pop");
    uses.say(wanted ? menu.little : menu.printed);
  };
  const cards = modes().map((mode) =>
    button("card ticks", {}, () => pick(mode), modePicture(mode), h("span", {}, words.modes[mode])),
  );
  const riding = cast(uses);
  const play = playButton(uses);
  const little = door(drawing(rockingHorse), menu.little, switchLittle, "ticks");
  const resume = labelled("undo", menu.resume, () => nav.go({ to: "game" }), "gold");
  const update = labelled("again", words.page.update, () => uses.installation?.update?.());
  const offline = h(
    "span.ready",
    { title: words.page.offline },
    icon("tick"),
    h("span.unseen", {}, words.page.offline),
  );
  const courseName = typed("");
  const course = h("span.note", {}, courseName);
  const [field, buttons] = [h("div.field"), tools(uses, menu.readingAloud)];

  function onRefresh(): void {
    const { seating } = lobby;
    for (const [index, card] of cards.entries())
      card.setAttribute("aria-pressed", String(modes()[index] === seating.mode));
    little.setAttribute("aria-pressed", String(isLittle(seating)));
    const riders = ridersOf(seating).map(({ pony, bot }) => ({ pony, bot: sharesOnePony(seating) ? undefined : bot }));
    riding.show(uses.stage({ mode: seating.mode, riders }, lobby.occasion));
    buttons.refresh();
    const design = designOf(seating);
    write(courseName, menu.course(design?.course.name || words.untitled));
    course.hidden = !design || isLittle(seating);
    resume.hidden = !match.unfinished;
    update.hidden = !uses.installation?.update;
    offline.hidden = !uses.installation?.offline;
    const setup = completeSetup(lobby.setup);
    board.show(tableOf(uses.stage(setup, lobby.occasion)), firstState(setup));
  }

  const element = h(
    "div.screen.menu",
    {},
    field,
    h("div.title", {}, title()),
    riding.pony,
    h("div.notes", {}, course, resume, update),
    play,
    door(riding.stall, menu.stable, () => nav.go({ to: "stable" }), "outing to-stable"),
    door(drawing(farAway), menu.tour, () => nav.go({ to: "tour" }), "outing to-tour"),
    h("div.cards", { role: "group", "aria-label": menu.games }, ...cards),
    h(
      "div.doors",
      {},
      door(riding.portraits, menu.riders, () => nav.go({ to: "riders" })),
      little,
      door(drawing(mapAndPencil), menu.design, () => nav.go({ to: "designer" })),
      door(drawing(ruleBook), menu.howTo, () => nav.go({ to: "how-to", mode: lobby.seating.mode })),
      door(drawing(cup), menu.shelf, () => nav.go({ to: "shelf" })),
    ),
    h("div.bar", {}, buttons.element, grownUpsButton(uses), offline),
  );
  return { element, stage: { field, framing: "lawn" }, focus: play, onShown: onRefresh, onRefresh };
}
