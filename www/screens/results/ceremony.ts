// The order of the prize-giving. The style sheet moves the prizes, at the times that are set here.

import type { Act } from "../../board/art/acts/act.js";
import { MOODS, REJOICE } from "../../board/art/acts/resting.js";
import { CONTENT, LAUGHING, posed, through } from "../../board/art/cast/pose.js";
import { BLUE, GOLD, ORANGE, PINK, RED, WHITE } from "../../board/art/palette.js";
import { cycle, range, scatter } from "../../board/maths.js";
import { h } from "../../ui/dom.js";
import type { Uses } from "../services.js";
import { PIN_MS, type Stand } from "./podium.js";

/** From one pony to the next, and how long a hop or the cup takes to arrive. */
const HOP_GAP_MS = 220;
const PIN_GAP_MS = 480;
const ARRIVAL_MS = 500;

const ADMIRE: Act = { ms: PIN_MS * 2, pose: () => MOODS.calm };

const BITE = posed({ shift: 5, neck: 0.12, tail: 0.6, face: { gazeX: 1, gazeY: 0.5, open: 1 }, riderFace: LAUGHING });
const CHEW = posed({ head: -0.14, tail: 0.2, face: { ...CONTENT, blush: 0.6 }, riderFace: LAUGHING });

/** The treat is on a stand, so the head stays up. */
const NIBBLE: Act = {
  ms: 1700,
  pose: through([0.18, BITE], [0.34, CHEW], [0.5, BITE], [0.66, CHEW], [0.86, posed({ face: { tongue: 0.7 } }, CHEW)]),
  cues: [
    [0.2, "munch"],
    [0.52, "munch"],
  ],
};

function confetti(): HTMLElement {
  const random = scatter(7);
  const pieces = range(70).map((index) => {
    const piece = h("i");
    piece.style.left = `${random() * 100}%`;
    piece.style.background = cycle([RED, GOLD, BLUE, PINK, WHITE, ORANGE], index);
    piece.style.setProperty("--late", `${random() * 1000}ms`);
    piece.style.setProperty("--drift", String(random() * 2 - 1));
    return piece;
  });
  return h("div.confetti", {}, ...pieces);
}

/** Begins at once, and returns what calls off the rest of it. `stands` has the winners first. */
export function holdCeremony(uses: Uses<"sound">, podium: HTMLElement, stands: Stand[]): () => void {
  const timers: ReturnType<typeof setTimeout>[] = [];
  const at = (ms: number, happen: () => void): unknown => timers.push(setTimeout(happen, ms));
  const pinning = stands.length * HOP_GAP_MS + ARRIVAL_MS;
  const crowning = pinning + stands.length * PIN_GAP_MS + 200;

  stands.toReversed().forEach((stand, turn) => {
    const { element, pony, place } = stand;
    const [hop, pin] = [turn * HOP_GAP_MS, pinning + turn * PIN_GAP_MS];
    element.style.setProperty("--hop", `${hop}ms`);
    element.style.setProperty("--pin", `${pin}ms`);
    stand.pinTime = performance.now() + pin;
    at(pin, () => pony.perform(ADMIRE, ...(place > 1 ? [NIBBLE] : [])));
    at(pin + PIN_MS, () => uses.sound("pop"));
    if (place === 1) at(crowning + ARRIVAL_MS, () => pony.perform(REJOICE, { ...REJOICE, cues: [] }));
  });
  podium.style.setProperty("--crown", `${crowning}ms`);
  podium.classList.add("ceremony");
  at(crowning + ARRIVAL_MS, () => {
    const shower = confetti();
    uses.sound("cheer");
    podium.append(shower);
    at(3200, () => shower.remove());
  });
  return () => timers.forEach(clearTimeout);
}
