import { inLine, lengthOf, type TrackShape } from "./shape.js";

/** Spreads the sections over the whole of a line that is open and never crosses itself. */
export const evenly: TrackShape["place"] = (sections, { line }) =>
  inLine(sections, 0, line.length / lengthOf(sections));
