// Writes derby-days.zip: the built site, in a folder that is ready to upload.

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { zipSync } from "fflate";
import { dist } from "./lib/project.mjs";
import { filesIn, root } from "./lib/run.mjs";

const zip = process.argv[2] ?? join(root, "derby-days.zip");
const files = [...filesIn(dist), join(root, "LICENSE-MIT"), join(root, "LICENSE-APACHE")];
writeFileSync(
  zip,
  zipSync(Object.fromEntries(files.map((file) => [`derby-days/${basename(file)}`, readFileSync(file)]))),
);
console.log(`Wrote ${zip}`);
