// All that a child can choose, and the look that a choice of names makes.

import { BLANKETS, BOOTS, EXTRAS, HATS, RIBBONS } from "./gifts/worn.js";
import { LOOKS, type Look, type Worn } from "./look.js";
import { COATS, EYES, HAIR_COLOURS, MANE_COLOURS, SILKS, SKINS } from "./wardrobe/colours.js";
import { ALL_HAIRDOS, ALL_MANES, rainbowOver } from "./wardrobe/hair.js";
import { ALL_EMBLEMS, ALL_MARKINGS, CLIPS, CRESTS, GLASSES } from "./wardrobe/patterns.js";

export { styleOfBox, surpriseStyle } from "./wardrobe/styles.js";

const WORN_WINGS = 0.62;

/** What is on offer in one slot, and how it is put on a look. */
function rack<Name extends string, Item>(
  items: Record<Name, Item>,
  put: (look: Look, item: Item, slot: string) => void,
) {
  return {
    names: Object.keys(items) as Name[],
    dress(look: Look, slot: string, name: unknown): void {
      if (typeof name === "string" && Object.hasOwn(items, name)) put(look, items[name as Name], slot);
    },
  };
}

function wear(look: Look, worn: Worn, slot: string): void {
  look.worn[slot] = worn;
}

/** What is worn lies in this order, from the skin outwards. */
const RACKS = {
  coat: rack(COATS, (look, coat) => Object.assign(look, { coat })),
  marking: rack(ALL_MARKINGS, wear),
  socks: rack({ none: false, socks: true }, (look, socks) => Object.assign(look, { socks })),
  freckles: rack({ none: false, freckles: true }, (look, freckles) => Object.assign(look, { freckles })),
  eyes: rack(EYES, ({ eyes }, colour) => Object.assign(eyes, { colour })),
  lashes: rack({ none: false, lashes: true }, ({ eyes }, lashes) => Object.assign(eyes, { lashes })),
  mane: rack(ALL_MANES, ({ mane }, style) => Object.assign(mane, { style })),
  maneColour: rack(MANE_COLOURS, ({ mane }, dye) => Object.assign(mane, dye)),
  tack: rack(SILKS, ({ tack }, silk) => Object.assign(tack, silk)),
  emblem: rack(ALL_EMBLEMS, ({ tack }, emblem) => Object.assign(tack, { emblem })),
  clip: rack(CLIPS, wear),
  blanket: rack({ none: {}, ...BLANKETS }, wear),
  ribbon: rack({ none: {}, ...RIBBONS }, wear),
  boots: rack({ none: {}, ...BOOTS }, wear),
  extra: rack({ none: {}, ...EXTRAS }, (look, extra, slot) => {
    wear(look, extra, slot);
    look.wings = extra === EXTRAS.wings ? WORN_WINGS : 0;
  }),
  hat: rack({ none: {}, ...HATS }, wear),
  skin: rack(SKINS, ({ rider }, skin) => Object.assign(rider, { skin })),
  hair: rack(ALL_HAIRDOS, ({ rider }, hairdo) => Object.assign(rider, { hairdo })),
  hairColour: rack(HAIR_COLOURS, ({ rider }, hair) => Object.assign(rider, { hair })),
  glasses: rack(GLASSES, wear),
  helmet: rack(SILKS, ({ rider }, { colour }) => Object.assign(rider, { helmet: colour })),
  crest: rack(CRESTS, wear),
  jacket: rack(SILKS, ({ rider }, { colour }) => Object.assign(rider, { jacket: colour })),
};

export type Slot = keyof typeof RACKS;
type Wardrobe = { [S in Slot]: (typeof RACKS)[S]["names"] };

const SLOTS = Object.keys(RACKS) as Slot[];

/** For each slot of a style, the names on offer. Those of gifts are among them, earned or not. */
export const WARDROBE = Object.fromEntries(SLOTS.map((slot) => [slot, RACKS[slot].names])) as Wardrobe;

const GIFT_SLOTS: Slot[] = ["blanket", "ribbon", "hat", "boots", "extra"];

/** The slot in which a gift is worn, if it is. */
export const slotOf = (gift: string): Slot | undefined =>
  GIFT_SLOTS.find((slot) => WARDROBE[slot].some((name) => name === gift));

/** A style may come from a file or another device, so whatever is not in the wardrobe is left as `base` has it. */
export function lookFrom(style: Record<string, string>, base: Look = LOOKS[0]): Look {
  const { eyes, mane, tack, rider } = base;
  const look: Look = {
    ...base,
    eyes: { ...eyes },
    mane: { ...mane },
    tack: { ...tack },
    rider: { ...rider },
    worn: {},
  };
  for (const slot of SLOTS) {
    if (base.worn[slot]) look.worn[slot] = base.worn[slot];
    RACKS[slot].dress(look, slot, style[slot]);
    // The bands are cut to the shape of the mane, so they are never the base's.
    if (slot === "maneColour")
      wear(look, look.mane.colour === MANE_COLOURS.rainbow.colour ? rainbowOver(look.mane.style) : {}, slot);
  }
  return look;
}
