// Sets up and builds, then runs Node with the given arguments and CHROMIUM set.

import { spawnSync } from "node:child_process";
import { build } from "./lib/project.mjs";
import { main, root } from "./lib/run.mjs";
import { ensureChromium, ensurePackages } from "./lib/setup.mjs";

main(async () => {
  ensurePackages();
  await build();
  process.env.CHROMIUM = await ensureChromium();
  process.exitCode = spawnSync(process.execPath, process.argv.slice(2), { cwd: root, stdio: "inherit" }).status ?? 1;
});
