// Where to ride: any place that the Tour has opened.

import { drawCloud } from "../../board/art/cloud.js";
import { VIGNETTES } from "../../board/venues/vignettes.js";
import { more } from "../../i18n/more.js";
import { MODES } from "../../modes/index.js";
import { VENUE_NAMES, type VenueName } from "../../platform/venue-names.js";
import type { Child } from "../../ui/dom.js";
import { oneOf } from "../../ui/forms.js";
import { picture } from "../../ui/pictures.js";
import type { Form } from "./form.js";

const placePicture = (venue: VenueName, open: boolean): HTMLCanvasElement =>
  picture(270, 190, (pen) => {
    VIGNETTES[venue](pen);
    if (!open) pen.at({ x: 0, y: 38 }, () => drawCloud(pen), 0.85);
  });

/** A mode's own place is always open to it. */
export function placePage(opened: VenueName[]): (form: Form) => Child[] {
  return ({ words, seating, edit }) => {
    const { tour } = more(words);
    const usual = MODES[seating.mode].venue;
    const options = VENUE_NAMES.map((value) => {
      const open = opened.includes(value) || value === usual || value === seating.venue;
      const label = open ? tour.places[value] : tour.closed(tour.places[value]);
      return { value, label, picture: placePicture(value, open), captioned: open, disabled: !open };
    });
    const pick = (venue: VenueName): void => edit(() => ({ venue: venue === usual ? null : venue }));
    return [oneOf(tour.place, options, seating.venue ?? usual, pick)];
  };
}
