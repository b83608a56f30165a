// One child's stall: the pony, and beside it the tray, a wardrobe or the wall.

import { drawGift } from "../../board/art/gifts/index.js";
import type { Pen } from "../../board/art/pen.js";
import { drawPortrait, drawRiderPortrait } from "../../board/art/portraits.js";
import { drawPlace } from "../../board/art/prizes.js";
import { more } from "../../i18n/more.js";
import { isolated } from "../../modes/names.js";
import { reducesMotion } from "../../platform/motion.js";
import { seatChild } from "../../play/riders.js";
import { button, h, icon, labelled, put, round, typed, write } from "../../ui/dom.js";
import { FORM_STYLES } from "../../ui/forms.js";
import { toy } from "../../ui/toy.js";
import type { Screen } from "../view.js";
import { arrange } from "./arrange.js";
import { namePicture } from "./art/names.js";
import { drawTool, type Rubber } from "./art/tools.js";
import { boxOf } from "./boxes.js";
import { HELLO, TA_DA } from "./care/shows.js";
import cupboardStyles from "./cupboard.css";
import { dressing, type Panel } from "./dressing.js";
import { namingSheet } from "./naming.js";
import { StallPony } from "./pony.js";
import { postcardSheet } from "./postcard.js";
import styles from "./stall.css";
import thingStyles from "./things.css";
import { things } from "./things.js";
import { tray } from "./tray.js";
import type { Page, Visit } from "./visit.js";
import { wall } from "./wall.js";

const CAMERA = "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 .1 0";
const PENCIL = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";

const PAGES: Record<Page, (pen: Pen, visit: Visit) => void> = {
  care(pen) {
    pen.at({ x: -14, y: 18 }, () => drawTool(pen, "brush", ""), 1.05, -0.2);
    pen.at({ x: 16, y: -14 }, () => drawTool(pen, "apple", ""));
  },
  pony(pen, { look }) {
    pen.at({ x: 4, y: -2 }, () => drawPortrait(pen, look), 0.85);
    pen.at({ x: -26, y: 28 }, () => drawGift(pen, "bow"), 0.42);
  },
  rider: (pen, { look }) => drawRiderPortrait(pen, look),
  wall: (pen) => pen.at({ x: 0, y: -13 }, () => drawPlace(pen, 1), 0.88),
};

export function stallScreen(visit: Visit): Screen {
  const { uses } = visit;
  const { words, nav, lobby } = uses;
  const { stable } = more(words);
  const news = h("p.unseen", { role: "status" });
  const pony = new StallPony(visit, (tool, taste) => {
    const sentence = stable.cared[taste ?? (tool as Rubber)](isolated(visit.ponyName));
    visit.tasted ||= taste === "favourite";
    panel.refresh();
    write(news, sentence);
    uses.say(sentence);
  });
  const room = things(visit, pony, () => turnTo("wall"));
  const [stage, side] = [h("div.stage"), h("div.side")];
  const plate = button("name-plate", {}, () => nav.open(() => namingSheet(visit)));
  const ride = (): void => {
    seatChild(lobby, visit.child.id);
    uses.play(lobby.setup, lobby.occasion);
  };
  const [back, go] = [
    round("left", stable.toYard, () => nav.go({ to: "stable" }), "way-out"),
    labelled("play", stable.ride, ride, "big"),
  ];
  const camera = round(CAMERA, stable.postcard, () => nav.open(() => postcardSheet(visit)), "gold camera");
  const panelOf = (page: Page): Panel => {
    if (page === "care") return tray(visit, pony);
    return page === "wall" ? wall(visit, pony) : dressing(visit, pony, page);
  };
  let panel = panelOf(visit.page);

  const tabs = (Object.keys(PAGES) as Page[]).map((page) => {
    const { canvas, paint } = toy(108, (pen) => PAGES[page](pen, visit));
    const label = stable.pages[page];
    return { page, paint, element: button("page", { "aria-label": label, title: label }, () => turnTo(page), canvas) };
  });

  function turnTo(page: Page): void {
    if (page === visit.page) return;
    visit.page = page;
    visit.night = false;
    panel = panelOf(page);
    put(side, panel.element);
    show();
    pony.towel();
    pony.sleep(false);
    pony.perform(TA_DA);
    uses.say(stable.pages[page]);
  }

  function layOut(): void {
    if (!stage.offsetWidth || !stage.offsetHeight) return;
    const arrangement = arrange(boxOf(stage), visit.page !== "care", [back, plate, go].map(boxOf));
    room.place(arrangement);
    pony.place(arrangement);
  }

  function show(): void {
    element.dataset.page = visit.page;
    camera.hidden = visit.page !== "wall";
    put(plate, namePicture(words, visit.ponyName), typed(visit.ponyName), icon(PENCIL));
    plate.setAttribute("aria-label", stable.rename(isolated(visit.ponyName)));
    pony.button.setAttribute("aria-label", stable.tickle(isolated(visit.ponyName)));
    for (const tab of tabs) {
      tab.element.setAttribute("aria-pressed", String(tab.page === visit.page));
      tab.paint();
    }
    panel.refresh();
    layOut();
  }

  put(side, panel.element);
  const pages = h("div.pages", {}, ...tabs.map((tab) => tab.element));
  const element = h(
    "div.screen.own-stall",
    {},
    pony.barn,
    stage,
    back,
    plate,
    go,
    pages,
    pony.button,
    camera,
    side,
    room.element,
    pony.canvas,
    news,
  );
  const resizes = new ResizeObserver(layOut);
  return {
    element,
    styles: [FORM_STYLES, thingStyles, styles, cupboardStyles],
    // The barn hides the board, so that is given no room to paint.
    stage: { field: h("div") },
    focus: pony.button,
    onShown() {
      show();
      for (const part of [element, stage]) resizes.observe(part);
      if (visit.night) pony.sleep(true);
      else if (uses.preferences.speed !== "instant" && !reducesMotion()) pony.perform(HELLO);
    },
    onRefresh() {
      if (visit.read()) show();
      else nav.go({ to: "stable" });
    },
    onLeave() {
      resizes.disconnect();
      pony.leave();
    },
  };
}
