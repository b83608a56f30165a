// The screen for each route. Those that the first roll does not need are fetched when they are asked for.

import { gameScreen } from "../screens/game/game.js";
import { verdictScreen } from "../screens/game/verdict.js";
import { homeScreen } from "../screens/home/home.js";
import type { Route } from "../screens/routes.js";
import type { Services } from "../screens/services.js";
import type { Maker } from "../screens/view.js";

/** Called once the route is known to be still wanted, since arriving somewhere may itself store things. */
export type Arrival = () => Maker;

export type Later = typeof import("./later.js");
export type AllServices = Services & { readonly later: Later | undefined };

export function theGame(services: AllServices): Maker {
  const { match } = services;
  return () => {
    match.restage();
    if (!match.current) return homeScreen(services);
    return (match.unfinished ? gameScreen : (services.later?.resultsScreen ?? verdictScreen))(services);
  };
}

/** Whether a visit would begin with the prize-giving of an earlier day. That game stays in hand, for `state` and `save()`. */
function opensOnOldResults({ nav, match, library }: Services): boolean {
  if (nav.screen || !match.current || match.unfinished) return false;
  const entry = library.games.entries.get(match.current.copy.id);
  return !!entry && entry.date < new Date().setHours(0, 0, 0, 0);
}

export function load(route: Route, services: AllServices): Arrival | Promise<Arrival> {
  switch (route.to) {
    case "home":
      return () => {
        services.turns.catchUp();
        services.match.putAway();
        return () => homeScreen(services);
      };
    case "game":
      return () => (opensOnOldResults(services) ? () => homeScreen(services) : theGame(services));
    case "riders":
      return import("../screens/riders/riders.js").then(
        ({ riders }) =>
          () =>
            riders(services),
      );
    case "grown-ups":
      return import("../screens/grown-ups/grown-ups.js").then(
        ({ grownUps }) =>
          () =>
            grownUps(services, route.files),
      );
    case "how-to":
      return import("../screens/how-to/how-to.js").then(
        ({ howTo }) =>
          () =>
            howTo(services, route.mode),
      );
    case "stable":
      return import("../screens/stable/stable.js").then(
        ({ stable }) =>
          () =>
            stable(services, route.child),
      );
    case "shelf":
      return import("../screens/shelf/shelf.js").then(
        ({ shelf }) =>
          () =>
            shelf(services),
      );
    case "tour":
      return import("../screens/tour/tour.js").then(
        ({ tour }) =>
          () =>
            tour(services, route.from),
      );
    case "replay":
      return import("../screens/replay/replay.js").then(
        ({ replay }) =>
          () =>
            replay(services, route.record, route.occasion),
      );
    case "designer":
      return import("../screens/designer/designer.js").then(
        ({ designer }) =>
          () =>
            designer(services),
      );
    case "share":
      return import("../screens/share/share.js").then(
        ({ share }) =>
          () =>
            share(services, route.subject),
      );
    case "print":
      return import("../screens/print/print.js").then(
        ({ printing }) =>
          () =>
            printing(services, route.design),
      );
    case "together":
      return services.needTogether().then((together) => () => together.sheet(route) ?? theGame(services));
    case "link":
      return import("../screens/share/invitation.js").then(({ receiveLink }) => {
        // It is put where it can be found again, even if something else has been asked for meanwhile.
        const received = receiveLink(services, route.link);
        return "to" in received ? load(received, services) : () => received.sheet;
      });
  }
}
