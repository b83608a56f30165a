// Importing files, and saying what came of it.

import type { MoreWords } from "../../i18n/words.js";
import { type ImportReport, importParts } from "../../storage/files/import.js";
import type { FilePart } from "../../storage/files/read.js";
import type { Uses } from "../services.js";

/** Checking a game takes longer than storing it. */
const READING_SHARE = 0.7;

/** If any of the files is bad, or there is no room for all, none is taken. */
export function importFiles(
  { library, background }: Uses<"library" | "background">,
  files: File[],
  onProgress: (share: number) => void,
): Promise<ImportReport> {
  return library.inTurn(async () => {
    const parts: FilePart[] = [];
    for (const [index, file] of files.entries()) {
      const onPart = (part: FilePart): void => {
        parts.push(part);
        onProgress((READING_SHARE * (index + part.share)) / files.length);
      };
      await background.run("readFile", file, { onPart });
    }
    return importParts(library, parts, (share) => onProgress(READING_SHARE + (1 - READING_SHARE) * share));
  });
}

export function reportInWords({ importing: labels, tour: { imported } }: MoreWords, report: ImportReport): string {
  const { games, courses, children, results, draft } = report;
  const sentences = [
    labels.added(games.added, courses.added),
    games.updated > 0 && labels.updated(games.updated),
    children.added > 0 && imported.added(children.added),
    children.updated > 0 && imported.updated,
    children.waiting > 0 && imported.waiting,
    results > 0 && labels.results(results),
    games.known + courses.known > 0 && labels.known(games.known, courses.known),
    draft && labels.draft[draft],
    report.settingsTaken && labels.settingsTaken,
    report.settingsLeft && labels.settingsLeft,
    !report.lasting && labels.forNow,
  ];
  return sentences.filter(Boolean).join(" ");
}
