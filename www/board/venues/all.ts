// For the contact sheet and the tests. The page itself fetches venues through index.ts.

import countryside from "./countryside.js";
import { showground } from "./showground.js";

export const VENUES = { showground, countryside };
