// The answer to "the dice are rigged".

import { type Face, type Mode, modeFacts, modes } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { lineUpOf, type ShelvedGame } from "../../storage/game-entry.js";
import { type Child, h } from "../../ui/dom.js";
import { section } from "../../ui/forms.js";
import { facePicture } from "../../ui/pictures.js";
import styles from "./tally.css";

export const TALLY_STYLES = styles;

/** How often each face of a mode's die was thrown. */
export interface Throws {
  mode: Mode;
  throws: number[];
}

const dieName = (mode: Mode): string => modeFacts(mode).die.join();

function row(words: Words, label: string, counts: number[]): Child {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  const cell = (count: number, kind: "td" | "td.chance"): HTMLElement => {
    const bar = h("i");
    bar.style.height = `${(count / Math.max(...counts)) * 2.6}em`;
    return h(kind, {}, bar, words.number(count, 1));
  };
  const cells = counts.map((count) => cell(count, "td"));
  return expected > 0 && h("tr", {}, h("th", { scope: "row" }, label), ...cells, cell(expected, "td.chance"));
}

function table(words: Words, die: Face[], rows: Child[]): Child {
  const labels = more(words).tally;
  const column = (...content: Child[]): HTMLElement => h("th", { scope: "col" }, ...content);
  const head = h(
    "tr",
    {},
    column(h("span.unseen", {}, labels.face)),
    ...die.map((face) => column(facePicture(face), h("span.unseen", {}, words.faceName(face)))),
    column(labels.expected),
  );
  const caption = h("caption", {}, die.includes("horseshoe") ? labels.horseshoe : labels.ordinary);
  return rows.some(Boolean) && h("table.tally", {}, caption, head, ...rows);
}

/** With `game`, only its die is shown. Each entry has its own count, so no game is replayed. */
export function tally(words: Words, shelf: ShelvedGame[], game?: Throws): HTMLElement {
  const oneModeADie = new Map((game ? [game.mode] : modes()).map((mode) => [dieName(mode), mode]));
  const tables = [...oneModeADie.values()].map((mode) => {
    const { die } = modeFacts(mode);
    const alike = modes().filter((other) => dieName(other) === dieName(mode));
    const ours = shelf.filter((entry) => entry.from !== "link" && alike.includes(lineUpOf(entry).mode));
    const all = die.map((_, face) => ours.reduce((sum, { throws }) => sum + throws[face], 0));
    return table(words, die, [
      game && row(words, more(words).tally.thisGame, game.throws),
      row(words, more(words).tally.allGames, all),
    ]);
  });
  return section(more(words).fairDice, ...tables, h("p.aside", {}, more(words).tally.note));
}
