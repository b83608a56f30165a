import type { FullRecord } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { saveFile } from "../../platform/download.js";
import { round } from "../../ui/dom.js";
import { DOWN } from "../../ui/more-icons.js";
import type { Uses } from "../services.js";

/** Saves one game as a file. `record` is asked for only then, and gives nothing if the game has gone. */
export function exportButton(
  uses: Uses<"words" | "attempt">,
  date: number,
  record: () => FullRecord | undefined,
): HTMLButtonElement {
  const save = (game = record()): unknown => game && saveFile(game.setup.mode, date, JSON.stringify(game));
  return round(DOWN, more(uses.words).shelf.exportOne, () => uses.attempt(() => save()));
}
