// npm run fuzz -- READER [MINUTES] [FIRST SEED]. Minutes are of processor time. Each kind of failure is printed once, with its seed.

import { seeded } from "../support/games.mjs";
import { READERS } from "./readers.mjs";

const [reader, minutes = "10", first = "1"] = process.argv.slice(2);
if (!Object.hasOwn(READERS, reader)) {
  console.error(`Name a reader: ${Object.keys(READERS).join(", ")}.`);
  process.exit(2);
}

const spentMinutes = () => (process.cpuUsage().user + process.cpuUsage().system) / 60e6;
const kinds = new Set();
let seed = Number(first);

function report(error) {
  const kind = String(error.message).replace(/\d+/g, "N").slice(0, 70);
  if (!kinds.has(kind)) console.error(`Seed ${seed}:`, error);
  kinds.add(kind);
}

process.on("unhandledRejection", report);
do {
  try {
    await READERS[reader](seeded(seed));
  } catch (error) {
    report(error);
  }
  seed++;
} while (spentMinutes() < Number(minutes));
console.log(`${reader}: ${seed - first} trials, ${kinds.size} kinds of failure`);
process.exitCode = kinds.size ? 1 : 0;
