// npm run bench [-- engine | page | storage | relay | findings]

import { cpus } from "node:os";

const parts = process.argv.length > 2 ? process.argv.slice(2) : ["engine", "page", "storage", "relay"];
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const part of parts) await import(`./${part}.mjs`);
