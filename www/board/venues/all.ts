// For the contact sheet and the tests. The page itself fetches venues through index.ts.

import castle from "./castle/castle.js";
import countryside from "./countryside/countryside.js";
import type { Venue, VenueName } from "./index.js";
import mountains from "./mountains/mountains.js";
import seaside from "./seaside/seaside.js";
import showground from "./showground.js";
import stadium from "./stadium/stadium.js";

export const VENUES: Record<VenueName, Venue> = { showground, countryside, seaside, mountains, castle, stadium };
