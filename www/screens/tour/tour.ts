// The Tour: a map, who is coming, and the two events of the place that is picked.

import { drawGift } from "../../board/art/gifts/index.js";
import { drawPromised } from "../../board/art/gifts/parcel.js";
import type { Look } from "../../board/art/look.js";
import { lookFrom, styleOfBox } from "../../board/art/wardrobe.js";
import { cycle } from "../../board/maths.js";
import { fetchVenue, isFetched } from "../../board/venues/index.js";
import { modeFacts } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { VENUE_NAMES, type VenueName } from "../../platform/venue-names.js";
import { firstPerson, seatChild } from "../../play/riders.js";
import {
  EVENTS,
  type EventName,
  entrantsFor,
  eventsAt,
  FINAL,
  gameOf,
  groupOf,
  nextEvent,
  openPlaces,
  stillToRide,
} from "../../play/tour.js";
import { type Child, presentIn, ridingName } from "../../storage/children.js";
import { allRides, type Ride } from "../../storage/earnings.js";
import { GIFT_NAMES, GIFTS, type Need } from "../../storage/gifts.js";
import { addChild } from "../../storage/stable.js";
import { button, h, icon, round, write } from "../../ui/dom.js";
import { refill } from "../../ui/forms.js";
import { picture, portrait } from "../../ui/pictures.js";
import { dayOf } from "../parts/friends.js";
import type { Uses } from "../services.js";
import type { Maker, Screen } from "../view.js";
import { eventPicture } from "./cards.js";
import { countrySheet } from "./country.js";
import { TourMap } from "./map.js";
import styles from "./tour.css";

type Needs = Uses<"words" | "library" | "lobby" | "nav" | "play" | "sound" | "say" | "preferences">;

/** How long a place that has just opened stays under its cloud, so that it is seen to open. */
const UNVEILING_MS = 700;

/** It shares no factor with twelve, so each event has its day, and no place has two running. */
const EVENTS_APART = 5;

const lookOfChild = (child?: Child): Look => lookFrom(child?.style ?? {});

/** `from` is the place whose event has just been ridden, if the player comes from its prize-giving. */
export function tour(uses: Needs, from?: VenueName): Maker<Screen> {
  const { library, lobby, nav } = uses;
  let rides: Ride[] = allRides(library);
  let chosen = groupOf(library, lobby.seating.riders, rides).map(({ id }) => id);
  let picked: VenueName | undefined = from;
  /** Until the pony has set off from there. */
  let lingering = !!from;

  const group = (): Child[] =>
    chosen.flatMap((id) => presentIn(library.children).find((child) => child.id === id) ?? []);
  const isRidden = (name: EventName): boolean => group().length > 0 && !stillToRide(rides, group(), name).length;

  /** Someone who has no pony yet is given the one that they have been riding, so that the ride counts. */
  function firstChild(): Child[] {
    const { name, pony } = firstPerson(lobby);
    const child = addChild(library, { name, ponyName: uses.words.ponies[pony], style: styleOfBox(pony) });
    if (child) seatChild(lobby, child.id);
    return child ? [child] : [];
  }

  function ride(name: EventName, banner?: string): void {
    const riders = group().length ? entrantsFor(rides, group(), name) : firstChild();
    const { setup, occasion } = gameOf(name, riders, lobby.seating.riders, banner);
    uses.play(setup, occasion);
  }

  return () => {
    const { words } = uses;
    const labels = more(words).tour;
    const [faces, cards] = [h("div.party", { role: "group", "aria-label": labels.party }), h("div.events")];
    const [heading, told] = [h("h2"), h("p.unseen", { role: "status" })];
    const map = new TourMap(uses, pick);
    let timer: ReturnType<typeof setTimeout> | undefined;

    function tell(text: string): void {
      write(told, text);
      uses.say(text);
    }

    function pick(venue: VenueName): void {
      if (!openPlaces(library, chosen, rides).includes(venue)) {
        map.rattle(venue);
        uses.sound("rustle");
        tell(labels.opensAfter);
        return;
      }
      [picked, lingering] = [venue, false];
      show();
      tell(labels.places[venue]);
    }

    /** There is always someone in the group, and a seat for each. */
    function invite({ id }: Child): void {
      const others = group().flatMap((child) => (child.id === id ? [] : child.id));
      if (others.length >= modeFacts("team").maxRiders) tell(labels.partyFull);
      else chosen = chosen.includes(id) && others.length ? others : [...others, id];
      picked = undefined;
      uses.sound("nicker");
      show();
    }

    function face(child: Child, number: number): HTMLElement {
      const name = ridingName(child) ?? words.person(number + 1);
      const attributes = { "aria-pressed": chosen.includes(child.id), "aria-label": name, title: name };
      return button("round ticks", attributes, () => invite(child), portrait(lookOfChild(child), "rider"));
    }

    function card(name: EventName, isNext: boolean): HTMLElement {
      const [title, riders] = [labels.events[name], entrantsFor(rides, group(), name)];
      const start = (): void =>
        name === FINAL ? nav.open(countrySheet(uses, (banner) => ride(name, banner))) : ride(name);
      return button(
        `event ${isNext ? "next" : ""} ${isRidden(name) ? "ridden" : ""}`,
        { "aria-label": isRidden(name) ? labels.ridden(title) : title },
        start,
        eventPicture(name, lookOfChild(riders[0])),
        group().length > 1 && h("span.going", {}, ...riders.map((child) => portrait(lookOfChild(child), "rider"))),
        h("span.caption", {}, title),
        h("span.go", {}, icon(isRidden(name) && !isNext ? "tick" : "play")),
      );
    }

    function prize(venue: VenueName): HTMLElement | undefined {
      const isFor = ({ deed, venue: place }: Need): boolean => deed === "events" && place === venue;
      const gift = GIFT_NAMES.find((name) => isFor(GIFTS[name]));
      if (!gift) return undefined;
      const title = labels.prize(more(words).gifts.names[gift]);
      const won = eventsAt(venue).every(isRidden);
      return h(
        "span",
        { class: won ? "prize won" : "prize", role: "img", title },
        picture(110, 110, (pen) => (won ? drawGift : drawPromised)(pen, gift, 0, lookOfChild(group()[0])), 1.5),
      );
    }

    function show(): void {
      const [leader] = group();
      const next = nextEvent(rides, group());
      const open = openPlaces(library, chosen, rides);
      // When all have been ridden, each day suggests another.
      const today = dayOf(new Date()) * EVENTS_APART;
      const suggested = next ?? cycle(VENUE_NAMES.flatMap(eventsAt), today);
      const venue = picked && open.includes(picked) ? picked : EVENTS[suggested].venue;
      map.show({
        open: lingering && isNew(open) ? open.slice(0, -1) : open,
        picked: venue,
        ridden: VENUE_NAMES.map((place) => eventsAt(place).map(isRidden)),
        look: lookOfChild(leader),
        ponyName: leader?.ponyName || words.ponies[0],
      });
      write(heading, labels.places[venue]);
      const first = eventsAt(venue).find((name) => !isRidden(name)) ?? next ?? cycle(eventsAt(venue), today);
      refill(cards, ...eventsAt(venue).map((name) => card(name, name === first)), prize(venue));
      const everyone = presentIn(library.children);
      refill(faces, ...(everyone.length > 1 ? everyone.map(face) : []));
      // Its colours are behind the cards, and its event is then ready to start.
      if (!isFetched(venue)) fetchVenue(venue).then(() => isFetched(venue) && element.isConnected && show());
    }

    /** Whether the last game opened the last of these places. */
    function isNew(open: VenueName[]): boolean {
      const earlier = rides.filter(({ game }) => game !== rides.at(-1)?.game);
      return openPlaces(library, chosen, earlier).length < open.length;
    }

    function moveOn(): void {
      const open = openPlaces(library, chosen, rides);
      const opened = isNew(open) && open.at(-1);
      lingering = false;
      if (!opened) return;
      picked = opened;
      show();
      uses.sound("magic");
      tell(labels.opened(labels.places[opened]));
    }

    const bar = h(
      "div.bar",
      {},
      round("home", words.game.menu, () => nav.go({ to: "home" })),
      faces,
    );
    const element = h("div.screen.tour", {}, bar, map.element, h("div.panel.tray", {}, heading, cards), told);
    show();
    return {
      element,
      styles: [styles],
      stage: { field: element, framing: "lawn" },
      focus: cards.querySelector<HTMLElement>(".next, .event") ?? undefined,
      onShown() {
        if (lingering) timer = setTimeout(moveOn, uses.preferences.speed === "instant" ? 0 : UNVEILING_MS);
      },
      onRefresh() {
        rides = allRides(library);
        if (!group().length) chosen = groupOf(library, lobby.seating.riders, rides).map(({ id }) => id);
        show();
      },
      onLeave() {
        clearTimeout(timer);
        map.close();
      },
    };
  };
}
