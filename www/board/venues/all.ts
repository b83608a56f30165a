// For the contact sheet and the tests. The page itself fetches venues through index.ts.

import type { Venue, VenueName } from "./index.js";
import * as others from "./others.js";
import { showground } from "./showground.js";

export const VENUES: Record<VenueName, Venue> = { showground, ...others };
