// In a choice of pony, where the pin by each landing place stands, and what a tap picks.

import { PIN_RADIUS } from "../art/prospect.js";
import { type Box, distance, overlaps, type Point, sharedArea, standing, total } from "../maths.js";
import type { Prospect, Scene } from "../scene.js";
import type { View } from "../view.js";
import { diceBox } from "./places.js";
import { type Stance, stancesOf } from "./stance.js";
import { hurdleFoot, spotAt } from "./track.js";

/** In CSS pixels. However far off the camera is, a pin can be seen and hit. */
const SMALLEST_RADIUS = 17;
/** On a phone, the line of words may reach this far into the field. In CSS pixels. */
const WORDS_OVERLAP = 14;
/** In CSS pixels. */
const FINGER = 24;
const HALF_SPACE = 52;
/** Being out of sight, or under the other pin, is this much worse than hiding something. */
const LOST = 6;

/** The ways from a space to a pin that cannot lie on it, the best first. */
const AROUND_SPACE = [90, 50, 130, -90, -50, -130, 10, 170].map((degrees) => (degrees * Math.PI) / 180);

interface Pinned {
  /** The space on which the pony would land. */
  spot: Point;
  pin: Point & { size: number };
}

const bodyOf = ({ size, ...foot }: Stance): Box => standing(foot, 85 * Math.abs(size), 170 * Math.abs(size), 0);

/** Each pin takes the place in sight where it hides least of the ponies, the rails, the die and the other pin. */
export function pinsOf(view: View, scene: Scene, prospects: Prospect[]): Pinned[] {
  const { track, field } = view;
  const { scale, ...corner } = view.viewport(scene.camera);
  const inSight: Box = {
    x: corner.x + field.x / scale,
    y: corner.y + field.y / scale,
    width: field.width / scale,
    height: (field.height - WORDS_OVERLAP) / scale,
  };
  const stances = stancesOf(scene, view, view.ponySize(scale));
  const spots = prospects.map(({ to }) => spotAt(track, to));
  const things = [
    ...prospects.map(({ pony }) => bodyOf(stances[pony])),
    ...track.course.hurdles.map((_, hurdle) => standing(hurdleFoot(track, hurdle), 62, 135, 0)),
    ...(scene.dice ? [diceBox(view.places.ofDice(scene.dice), 1)] : []),
  ];
  const placed: Box[] = [];

  function clearest(places: Point[], radius: number): Point {
    const boxes = places.map((place) => standing(place, radius, radius, radius));
    const costs = boxes.map((box, rank) => {
      const hidden = (others: Box[]): number => total(others.map((other) => sharedArea(box, other)));
      const area = box.width * box.height;
      return (hidden(things) + LOST * (hidden(placed) + area - hidden([inSight]))) / area + (rank && 0.2 + rank * 0.03);
    });
    const best = costs.indexOf(Math.min(...costs));
    placed.push(boxes[best]);
    return places[best];
  }

  const size = Math.max(1, SMALLEST_RADIUS / scale / PIN_RADIUS);
  const stalk = 46 + PIN_RADIUS * size;
  return spots.map((spot) => {
    const places = AROUND_SPACE.map((way) => ({
      x: spot.x + stalk * Math.cos(way),
      y: spot.y + stalk * Math.sin(way),
    }));
    return { spot, pin: { ...clearest([spot, ...places], PIN_RADIUS * size), size } };
  });
}

/** A pin is on top, then the ponies, then the spaces. A space on which both would land chooses neither. */
export function prospectAt<T extends Prospect>(view: View, scene: Scene, prospects: T[], place: Point): T | undefined {
  const pins = pinsOf(view, scene, prospects);
  const finger = FINGER / view.viewport(scene.camera).scale;
  const nearest = (part: keyof Pinned, reach: number): T | undefined => {
    const gaps = pins.map((each) => distance(each[part], place));
    const least = Math.min(...gaps);
    const alone = gaps.indexOf(least) === gaps.lastIndexOf(least);
    return alone && least < reach ? prospects[gaps.indexOf(least)] : undefined;
  };
  // The ponies that are paled take no taps. Where the two overlap, it is the one whose hooves are nearer.
  const stances = stancesOf(scene, view);
  const gapTo = ({ pony }: T): number => distance(stances[pony], place);
  const [tapped] = prospects
    .filter(({ pony }) => overlaps(bodyOf(stances[pony]), { ...place, width: 0, height: 0 }))
    .sort((one, other) => gapTo(one) - gapTo(other));
  const [{ pin }] = pins;
  return (
    nearest("pin", PIN_RADIUS * pin.size) ??
    tapped ??
    nearest("spot", Math.max(HALF_SPACE, finger)) ??
    nearest("pin", Math.max(PIN_RADIUS * 1.2, finger))
  );
}
